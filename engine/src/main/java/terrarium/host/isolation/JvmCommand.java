package terrarium.host.isolation;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.Games;
import terrarium.host.files.Cache;
import terrarium.host.files.Locations;

/** The commands that start Terrarium's other JVMs. */
public final class JvmCommand {
  private static final String CLASS_ARCHIVE = "-XX:SharedArchiveFile=";

  /** What a player could notice: properties, assertions and the size of its stack. */
  private static final Pattern FOR_PLAYERS =
      Pattern.compile(
          "(?s)-D.*|-ea.*|-enableassertions.*|-Xss.*|-XX:(TieredStopAtLevel=|SharedArchiveFile=|hashCode=|\\+UnlockExperimental).*");

  /**
   * A port can be taken only once, Spark's settings hold its secret, and the launcher tunes the
   * compiler for short commands.
   */
  private static final Pattern NEVER_PASSED_ON =
      Pattern.compile(
          "(?s)-agentlib:jdwp.*|-Xrunjdwp.*|-XX:(Tier4|CompilationMode|ArchiveClassesAtExit).*|-D(spark\\.|com\\.sun\\.management|java\\.io\\.tmpdir).*");

  /** Most seats are over before the optimising compiler could repay its work, so it starts late. */
  private static final List<String> FOR_ONE_SEAT =
      List.of(
          "-XX:Tier4InvocationThreshold=30000",
          "-XX:Tier4MinInvocationThreshold=10000",
          "-XX:Tier4CompileThreshold=100000",
          "-XX:Tier4BackEdgeThreshold=200000");

  private JvmCommand() {}

  static List<String> ofSeat(Games games, int memoryMb) {
    return of(SeatJvm.class, games, true, memoryMb, FOR_ONE_SEAT);
  }

  /**
   * The main class is given the jars of outside games.
   *
   * @param isForStrangers if not, it gets this JVM's other options too, such as an agent's
   */
  public static List<String> of(
      Class<?> main, Games games, boolean isForStrangers, int memoryMb, List<String> more) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xlog:disable"));
    ownOptions()
        .filter(NEVER_PASSED_ON.asMatchPredicate().negate())
        .filter(option -> !isForStrangers || FOR_PLAYERS.matcher(option).matches())
        .forEach(command::add);
    if (command.stream().noneMatch(option -> option.matches("-XX:\\+Use\\w+GC"))) {
      command.add("-XX:+UseSerialGC");
    }
    if (!isForStrangers) {
      command.add("-Dterrarium.cache=" + Cache.ofThisUser().folder());
      command.add("-D" + Sandbox.KNOWN_TO_WORK + "=" + Sandbox.isKnownToWork());
    }
    command.addAll(more);
    command.addAll(
        List.of(
            "-Xmx" + memoryMb + "m",
            "-XX:-UsePerfData",
            // Or else a line that throws often would lose its message and trace, once it is
            // compiled.
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:+DisplayVMOutputToStderr",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            classPath().stream().map(Path::toString).collect(joining(File.pathSeparator)),
            main.getName()));
    games.jars().forEach(jar -> command.add(jar.toAbsolutePath().normalize().toString()));
    return command;
  }

  /** As much as {@code -Xmx} gave this JVM, if it was given. */
  public static OptionalInt ownMemoryMb() {
    return ownOptions().anyMatch(option -> option.startsWith("-Xmx"))
        ? OptionalInt.of((int) (Runtime.getRuntime().maxMemory() >> 20))
        : OptionalInt.empty();
  }

  /** What such a JVM reads. */
  static List<Path> files() {
    Stream<Path> archive =
        ownOptions()
            .filter(option -> option.startsWith(CLASS_ARCHIVE))
            .map(option -> Path.of(option.substring(CLASS_ARCHIVE.length())));
    return Stream.of(
            classPath().stream(), archive, Stream.of(Path.of(System.getProperty("java.home"))))
        .flatMap(paths -> paths)
        .toList();
  }

  private static Stream<String> ownOptions() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream();
  }

  /** Under Spark, Terrarium is one jar that is not on the class path. */
  private static List<Path> classPath() {
    Path home = Locations.homeOf(JvmCommand.class);
    List<Path> entries =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> !entry.isEmpty())
            .map(entry -> Path.of(entry).toAbsolutePath())
            .toList();
    return ClassLoader.getSystemClassLoader().equals(JvmCommand.class.getClassLoader())
        ? entries
        : List.of(home);
  }
}
