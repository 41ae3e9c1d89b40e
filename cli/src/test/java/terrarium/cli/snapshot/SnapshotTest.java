package terrarium.cli.snapshot;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.cli.Run;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Parameter;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.world.Field;
import terrarium.world.Schema;

/** Compares what users program against with the lists in {@code samples/snapshot}. */
class SnapshotTest {
  private static final Pattern FLAG_OR_ARGUMENT =
      Pattern.compile("(?m)^(?:  -\\w, | {6}(?=[-\\[A-Z])|  (?=-))(?:, |\\S)+");
  private static final Pattern SUBCOMMAND_LIST =
      Pattern.compile("(?m)^[A-Z][\\w ']*:\\R((?: .*\\R)+)");
  private static final Pattern SUBCOMMAND = Pattern.compile("(?m)^ {2}([a-z][\\w-]*)");
  private static final List<String> INHERITED_FLAGS = List.of("-h, --help", "--game-path=JAR");

  private final Snapshot snapshot = new Snapshot();

  @TempDir Path folder;

  @Test
  void commandsAndFlagsAreAsListed() throws Exception {
    addCommand("");
    snapshot.assertEqualTo("commands.txt");
  }

  @Test
  void theSupportedClassesAreAsListed() throws Exception {
    SupportedClasses.describe(snapshot);
    snapshot.assertEqualTo("java.txt");
  }

  @Test
  void gamesHaveTheListedDefaultsPlayersAndFields() throws Exception {
    Games games = Games.installed();
    games.all().forEach(game -> addGame(games, game));
    snapshot.assertEqualTo("games.txt");
  }

  @Test
  void outputHasTheListedKeysAndColumns() throws Exception {
    CommandOutput.describe(snapshot, folder);
    snapshot.assertEqualTo("output.txt");
  }

  @Test
  void thePlayerProtocolIsAsListed() throws Exception {
    PlayerProtocol.describe(snapshot, folder);
    snapshot.assertEqualTo("protocol.txt");
  }

  @Test
  void routesGiveTheListedAnswers() throws Exception {
    Routes.describeViewer(snapshot, folder);
    Routes.describeClass(snapshot, folder.resolve("class"));
    snapshot.assertEqualTo("routes.txt");
  }

  private void addCommand(String words) {
    String help = Run.of(words + "--help").succeeded().out();
    List<String> found =
        FLAG_OR_ARGUMENT.matcher(help).results().map(match -> match.group().strip()).toList();
    List<String> arguments = found.stream().filter(word -> !word.startsWith("-")).toList();
    String command = ("terrarium " + words + String.join(" ", arguments)).strip();
    snapshot.add(command);
    found.stream()
        .filter(word -> word.startsWith("-"))
        .filter(flag -> words.isEmpty() || !INHERITED_FLAGS.contains(flag))
        .forEach(flag -> snapshot.add(command, flag));
    SUBCOMMAND_LIST
        .matcher(help)
        .results()
        .flatMap(list -> SUBCOMMAND.matcher(list.group(1)).results())
        .forEach(subcommand -> addCommand(words + subcommand.group(1) + " "));
  }

  private void addGame(Games games, Game<?, ?> game) {
    String name = game.name();
    games.builtIns(game).forEach(player -> snapshot.add(name, "players", player.name()));
    for (Parameter parameter : game.parameters()) {
      snapshot.add(
          name,
          "--" + parameter.name() + "=" + parameter.fallback(),
          parameter.choices().toArray(String[]::new));
    }
    Settings settings = game.inDetail(Settings.parse(game, Map.of(), 1));
    Schema schema = game.schema(Setup.of(game, settings, 1, 1));
    schema.kinds().forEach(kind -> addFields(name + " " + kind.name(), kind.fields()));
    schema.events().forEach(kind -> addFields(name + " event " + kind.name(), kind.fields()));
  }

  private void addFields(String heading, List<Field> fields) {
    for (Field field : fields) {
      String type = field.type().name().toLowerCase(Locale.ROOT);
      snapshot.add(
          heading,
          (field.name() + " " + type + " " + field.target() + field.unit()).strip(),
          field.labels().toArray(String[]::new));
    }
  }
}
