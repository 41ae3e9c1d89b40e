package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class GitPlayerTest {
  @TempDir Path folder;
  private Path bot;

  @BeforeEach
  void commitAPlayerAndThenChangeIt() throws Exception {
    Run.need("git");
    bot = Files.createDirectories(folder.resolve("my team/bot"));
    Players.java(bot, "System.out.println(\"committed\");", "");
    git("init");
    git("add", ".");
    git("-c", "user.name=t", "-c", "user.email=t@example.invalid", "commit", "-m", "First");
    Players.java(bot, "System.out.println(\"changed\");", "");
  }

  private String git(String... words) throws Exception {
    return Run.ofProgram(folder, Stream.concat(Stream.of("git"), Stream.of(words)).toList())
        .succeeded()
        .out();
  }

  @Test
  void aCommittedPlayerPlaysAsItWasAndTheRepositoryIsLeftAlone() throws Exception {
    String status = git("status", "--porcelain", "my team");
    Path replay = folder.resolve("a.replay.zst");
    JsonNode result =
        Run.of("run lunch -T 1 -p git:HEAD:%s,%s -o %s --json", bot, bot, replay).json();
    assertThat(Players.notesOf(replay, 0)).contains("committed");
    assertThat(Players.notesOf(replay, 1)).contains("changed");
    assertThat(result.at("/seats/0/name").asString()).isEqualTo("bot");
    assertThat(result.at("/seats/0/player").asString()).isEqualTo("git:HEAD:./bot");
    assertThat(git("status", "--porcelain", "my team")).isEqualTo(status);
  }

  @Test
  @Tag("slow")
  void aTournamentTakesItFromItsOwnFolder() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: lunch, players: {old: 'git:HEAD@{0}:my team/bot', new: my team/bot}, params: {time: 1}, lineups: {subsets: 2}, seeds: 1}");
    Run.of("tournament %s -o %s -j 1", file, folder.resolve("out")).succeeded();
    assertThat(Run.of("logs %s --seat old", folder.resolve("out")).succeeded().out())
        .contains("committed")
        .doesNotContain("changed");
  }

  @Test
  void whatGitDoesNotHaveIsRefusedWithTheFix() {
    Run.of("run lunch -p git:v9:%s", bot).isRefused("there is no commit v9");
    Run.of("run lunch -p git:HEAD:%s", bot.resolve("New.java")).isRefused("commit it first");
    Run.of("run lunch -p git:--help:%s", bot).isRefused("git:REV:PATH");
    Run.of("run lunch -p git:bot").isRefused("git:REV:PATH");
  }
}
