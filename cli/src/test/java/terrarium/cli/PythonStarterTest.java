package terrarium.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.export.CommandText;
import terrarium.game.Game;
import terrarium.game.Games;

class PythonStarterTest {
  private static final Path COINS = Path.of("../samples/coins/target/coins.jar");

  @TempDir Path folder;

  private Path starter(String game) {
    Run.of("new-player %s %s --language python --game-path %s", game, folder.resolve(game), COINS)
        .succeeded();
    return folder.resolve(game).resolve("player.py");
  }

  private Run play(String game, Path player, String options) {
    Run.need("python3");
    return Run.of(
            "run %s -s 1 -p %s -o %s --game-path %s" + options,
            game,
            "me=exec:python3 " + CommandText.quote(player.toString()),
            folder.resolve("a"),
            COINS)
        .succeeded();
  }

  @Test
  void itReadsSettingsAndLearnsTheResult() throws IOException {
    Path player = starter("lunch");
    String hook = "with each seat's score.\"\"\"";
    Files.writeString(
        player,
        Files.readString(player)
            .replace(
                hook,
                hook + "\n    print(scores, seat.setting('hide', 1.0), seat.setting('word', ''))"));
    Run run =
        play("lunch", player, " -T 2 -f 1 --set me.hide=2 --set me.word=true --set me.typo=1");
    assertThat(Players.notesOf(folder.resolve("a"), 0)).contains("[0] 2.0 true");
    assertThat(run.err()).containsOnlyOnce("never read").contains("me.typo");
    play("lunch", player, " -T 2 -f 1 --set me.hide=far");
    assertThat(Players.notesOf(folder.resolve("a"), 0)).contains("the setting hide is 'far'");
  }

  /**
   * Each game's first real view is written out as a literal, for the checker to hold to its type.
   */
  @Test
  @Tag("slow")
  void everyGamesTypesPassTheCheckersAndFitItsViews() throws Exception {
    Run.need("ruff");
    Run.need("pyright");
    Games games = Games.including(List.of(COINS));
    for (Game<?, ?> game : games.all()) {
      Path player = starter(game.name());
      Path spy =
          Files.writeString(
              folder.resolve("spy.py"),
              """
          import json
          input()
          view = json.loads(input())["view"]
          with open(r"%s", "w") as out:
              print("from game_types import View\\n\\nview: View =", repr(view), file=out)
          """
                  .formatted(player.resolveSibling("seen.py")));
      play(
          game.name(),
          spy,
          games.trial(game).entrySet().stream()
              .map(given -> " --" + given.getKey() + "=" + given.getValue())
              .collect(joining()));
      assertThat(player.resolveSibling("seen.py")).isNotEmptyFile();
      Run.ofProgram(
              player.getParent(),
              List.of(
                  "ruff",
                  "check",
                  "--no-cache",
                  "--config",
                  Path.of("../python/pyproject.toml").toAbsolutePath().toString(),
                  "--exclude",
                  "seen.py"))
          .succeeded();
      Files.writeString(
          player.resolveSibling("pyrightconfig.json"), "{\"typeCheckingMode\": \"strict\"}");
      Run.ofProgram(player.getParent(), List.of("pyright")).succeeded();
    }
    Path lunch = folder.resolve("lunch/player.py");
    Files.writeString(
        lunch,
        Files.readString(lunch).replace("\"timer\"", "\"timre\"").replace("\"eat\"", "\"eet\""));
    assertThat(Run.ofProgram(lunch.getParent(), List.of("pyright")).out())
        .contains("timre", "not assignable to return type");
  }

  @Test
  void anExceptionLosesOneDecisionAndNoMore() throws IOException {
    Path player = starter("lunch");
    Files.writeString(
        player,
        Files.readString(player)
            .replace("    bag = view", "    assert view['tick'] != 2\n    bag = view"));
    assertThat(play("lunch", player, " -T 4 -f 1").out())
        .contains("a fault at tick 2: exception", "AssertionError");
    assertThat(Run.of("show %s --tick 2 --as 0", folder.resolve("a")).out())
        .endsWith("and had a fault: exception\n");
    assertThat(Run.of("show %s --tick 4 --as 0", folder.resolve("a")).succeeded().out())
        .contains("\"timer\":7");
  }
}
