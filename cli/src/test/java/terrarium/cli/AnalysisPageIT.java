package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class AnalysisPageIT {
  private static final String EATS_SANDWICHES =
      """
      if (at(view, 3)) throw new IllegalStateException("our bug");
      if (view.bag().timer() > 0) return LunchAction.WAIT;
      if (view.bag().held() != null) return LunchAction.EAT;
      if (view.bag().has(Item.SANDWICH1)) return LunchAction.takeOut(Item.SANDWICH1);
      """;

  @TempDir Path folder;

  private void playRound(String code, String name) throws IOException {
    Players.java(Files.createDirectories(folder.resolve("us")), code, "");
    Path file =
        Files.writeString(
            folder.resolve("round.yaml"),
            "{game: lunch, players: [us, cautious], params: {time: 400, family: 2, monkeys: [0, 30], geese: 9}, seeds: 1..2}");
    Run.of("tournament %s -o %s -j 1", file, folder.resolve(name)).succeeded();
  }

  @Test
  void eachQuestionGetsItsAnswer() throws Exception {
    playRound("", "last-week");
    playRound(EATS_SANDWICHES, "results");
    List<String> answers = new ArrayList<>();
    for (Manual.Block block : Manual.blocksOf("docs/analysis.md")) {
      if (block.language().equals("sh")) {
        answers.add(Manual.run(folder, block.text()).succeeded().out());
      }
    }
    assertThat(answers).hasSize(8);
    assertThat(answers.get(0)).contains("our bug", "Subject.java");
    assertThat(answers.get(1)).containsPattern("\n0 +9 +0.0 +[1-9]");
    assertThat(answers.get(2)).containsPattern("_theft +\\S+ +\\S+ +[1-4] .*results");
    assertThat(answers.get(3))
        .containsPattern("cautious +eating +\\d+")
        .containsPattern("us +walking +\\d+");
    assertThat(answers.get(4)).containsPattern("us .*changed");
    assertThat(answers.get(5)).contains("our bug");
    assertThat(answers.get(6)).contains("activity", "avg(x)");
    assertThat(folder.resolve("tables/person.parquet")).isNotEmptyFile();
  }
}
