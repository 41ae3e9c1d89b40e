package terrarium.cli.classroom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.routes.ClassServer;
import terrarium.classroom.work.ClassOptions;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Run;
import terrarium.game.Games;
import terrarium.host.isolation.Isolation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A class's folder, and its real server in this JVM. */
public final class ServedClass implements AutoCloseable {
  /** Matches of Ants start no process for their players, and so are the quickest. */
  static final String ANTS =
      """
      game: ants
      practice: {params: {rounds: 40}}
      rounds:
        one: {seeds: 1, params: {rounds: 40}}
      """;

  static final Path FROZEN = FrozenFiles.ROOT.resolve("class");

  static final String BRAIN = "Move 0 1\nTurn Left 0\n";

  private final ClassFolder folder;
  private final Map<String, String> keys;
  private final List<String> logged = new CopyOnWriteArrayList<>();
  private final ClassOptions options;
  private ClassServer server;

  /** Serves a folder that holds a class. */
  public ServedClass(Path place, Map<String, String> keys, Isolation isolation) throws IOException {
    this.keys = keys;
    folder = ClassFolder.existing(place);

    options = new ClassOptions(Games.installed(), isolation, 2, null, logged::add);
    server = new ClassServer(folder, options, "127.0.0.1", 0);
  }

  void restart() throws IOException {
    server.close();
    server = new ClassServer(folder, options, "127.0.0.1", 0);
  }

  /** A new class of the groups ann, bob and cleo, whose players run in the sandbox. */
  static ServedClass start(Path place, String classFile) throws IOException {
    Run.need("bwrap");
    return new ServedClass(place, init(place, classFile), Isolation.SANDBOX);
  }

  /** A copy of the class in {@code samples/frozen}. Its players are data, and need no sandbox. */
  public static ServedClass frozen(Path place) throws IOException {
    return ofFrozen(FrozenFiles.copy(FROZEN.resolve("folder"), place));
  }

  /** A copy of it that has been made already. */
  static ServedClass ofFrozen(Path copy) throws IOException {
    return ofFrozen(copy, FROZEN.resolve("keys.json"));
  }

  static ServedClass ofFrozen(Path copy, Path keys) throws IOException {
    return new ServedClass(copy, keysIn(JsonMapper.shared().readTree(keys)), Isolation.PROCESS);
  }

  static Map<String, String> init(Path place, String classFile, Object... options)
      throws IOException {
    String game = classFile.lines().findFirst().orElseThrow().replace("game: ", "");
    JsonNode made =
        Run.of(
                "class init %s --game "
                    + game
                    + " --groups ann,bob,cleo --json"
                    + " %s".repeat(options.length),
                Stream.concat(Stream.of(place), Stream.of(options)).toArray())
            .json();
    Files.writeString(place.resolve("class.yaml"), classFile);
    return keysIn(made);
  }

  private static Map<String, String> keysIn(JsonNode made) {
    Map<String, String> keys =
        new HashMap<>(Map.of("instructor", made.path("instructor").asString()));
    made.path("groups")
        .properties()
        .forEach(group -> keys.put(group.getKey(), group.getValue().asString()));
    return keys;
  }

  public Caller nobody() {
    return new Caller(server.url(), Map.of());
  }

  public Caller as(String name) {
    return nobody().with("Authorization", "Bearer " + keys.get(name));
  }

  /** Runs a command with the class's address and someone's key. */
  public Run run(String name, String command, Object... values) {
    return Run.of(command + " --to " + server.url() + " --key " + keys.get(name), values);
  }

  ClassFolder folder() {
    return folder;
  }

  Map<String, String> keys() {
    return keys;
  }

  public List<String> routes() {
    return server.routes();
  }

  /** What the server would have printed. */
  List<String> logged() {
    return logged;
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
