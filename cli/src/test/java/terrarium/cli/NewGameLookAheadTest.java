package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class NewGameLookAheadTest {
  @TempDir Path folder;

  /** Compiles the project into its folder of resources, which then holds the whole game. */
  private Path newGame() throws IOException {
    Run.of("new-game sprint %s", folder.resolve("sprint")).succeeded();
    Path game = folder.resolve("sprint/src/main/resources");
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", game.toString()));
    try (Stream<Path> sources = Files.list(folder.resolve("sprint/src/main/java/sprint"))) {
      sources.map(Path::toString).forEach(arguments::add);
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return game;
  }

  @Test
  void aPlainPlayerOfANewGameLooksAheadAndItsRivalsKeepTheirStride() throws IOException {
    Path game = newGame();
    Path player =
        Files.writeString(
            Files.createDirectory(folder.resolve("ann")).resolve("Ann.java"),
            """
            public class Ann implements sprint.SprintPlayer {
              View previous;

              public Stride act(View view) {
                var future = view.simulate(previous, 1);
                future.step(new Stride(3));
                if (view.tick() == 2) System.out.println(view.squaresRun() + " " + future.view().squaresRun());
                previous = view;
                return new Stride(1);
              }
            }
            """);
    Path replay = folder.resolve("r");
    Run.of("run sprint -p %s -s 1 -o %s --game-path %s", player, replay, game).succeeded();

    assertThat(Players.notesOf(replay, 0)).isEqualTo("2 LOG [1, 1] [4, 2][]");
    assertThat(
            Run.of("check-player sprint %s --isolation shared --json --game-path %s", player, game)
                .json()
                .findValue("plain")
                .asBoolean())
        .isTrue();
  }
}
