package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Games on {@code --game-path}, each a copy of Coins with one thing changed. */
class OutsideGameTest {
  private static final Path COINS = Path.of("../samples/coins/src/main");

  @TempDir Path folder;

  private Path coinsWith(String old, String changed) throws IOException {
    Path sources = Files.createDirectories(folder.resolve("sources"));
    Path classes = folder.resolve("classes");
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    for (String name : List.of("Coins", "CoinsPlayers", "CoinsRules", "Runner")) {
      String text = Files.readString(COINS.resolve("java/coins/" + name + ".java"));
      arguments.add(
          Files.writeString(sources.resolve(name + ".java"), text.replace(old, changed))
              .toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve("terrarium.game.Game"), "coins.Coins");
    Files.writeString(services.resolve("terrarium.player.BuiltInPlayers"), "coins.CoinsPlayers");
    return classes;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          return "coins"; | return "Coins"; | make name() return 'coins'
          of the game") | of the game").withFlag('s') | would take -s, which is Terrarium's own; give withFlag another letter
          integer("ticks" | integer("output" | would take --output
          integer("ticks" | integer("the ticks" | cannot be an option
          List.of(TICKS) | List.of(TICKS, TICKS) | which the game uses already
          "ticks", 200 | "ticks", 0 | has the default 0; give it one from 1 to 100000
          List.of(TICKS) | List.of(Parameter.choice("size", List.of("Big"), "")) | write its choices in lower case
          """)
  void aGameThatCannotWorkIsRefusedWithTheFixAndHarmsNoOther(String old, String changed, String fix)
      throws IOException {
    Path game = coinsWith(old, changed);
    Run.of("run coins --game-path %s", game).isRefused("coins.Coins", fix);
    Run.of("games --game-path %s", game).isRefused(fix);
    assertThat(
            Run.of("run lunch -T 1 -o %s --game-path %s", folder.resolve("r"), game)
                .succeeded()
                .err())
        .contains("warning", fix);
  }

  @Test
  void aNewGameNeedsAPlainNameThatIsFree() {
    Run.of("new-game Sprint %s", folder).isRefused("lower-case");
    Run.of("new-game lunch %s", folder).isRefused("already");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aGameThatCannotReadItsActionsBackStillHasDecisions() throws IOException {
    Path game = coinsWith("", "");
    Path file = folder.resolve("r");
    Run.of("run coins -s 1 -p champion -o %s --game-path %s", file, game).succeeded();
    JsonNode first = Run.of("show %s --tick 1 --as 0 --json --game-path %s", file, game).json();
    assertThat(first.get("action").propertyNames()).containsExactly("dx", "dy");
    assertThat(first.at("/action/dx").toString()).isIn("-1", "0", "1");
    Run.of("show %s --tick 1 --as 0", file).isRefused("no views", "--game-path");
  }
}
