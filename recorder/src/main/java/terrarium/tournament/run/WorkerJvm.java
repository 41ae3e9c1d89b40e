package terrarium.tournament.run;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The options of a worker's JVM. */
public final class WorkerJvm {
  private static final int USUAL_MEMORY_MB = 1024;

  /**
   * A debugger's port can be taken only once, and the launcher tunes the compiler for short
   * commands.
   */
  private static final Pattern NOT_PASSED_ON =
      Pattern.compile(
          "-agentlib:jdwp.*|-Xrunjdwp.*|-XX:(Tier4|ArchiveClassesAtExit).*|-Dspark\\..*|-Dcom\\.sun\\.management.*");

  private WorkerJvm() {}

  /**
   * Those of this JVM, such as JAVA_OPTS, with any limit on memory that the user gave for workers.
   */
  public static List<String> options(@Nullable Integer memoryMb) {
    List<String> options = new ArrayList<>(List.of("-Xmx" + USUAL_MEMORY_MB + "m"));
    // With a worker on every core, compiling takes its time from the matches. Less inlining cuts
    // that by more than it slows them.
    options.addAll(List.of("-XX:FreqInlineSize=100", "-XX:InlineSmallCode=700"));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(NOT_PASSED_ON.asMatchPredicate().negate())
        .forEach(options::add);
    if (options.stream().noneMatch(option -> option.matches("-XX:\\+Use\\w+GC"))) {
      options.add("-XX:+UseSerialGC");
    }
    Optional.ofNullable(System.getProperty("terrarium.cache"))
        .ifPresent(cache -> options.add("-Dterrarium.cache=" + cache));
    if (memoryMb != null) {
      options.add("-Xmx" + memoryMb + "m");
    }
    // Or else a line that throws often would lose its message and trace, once it is compiled.
    options.add("-XX:-OmitStackTraceInFastThrow");
    // With -Xrs, Ctrl-C ends a worker at once, before it can record what the same signal did to its
    // players.
    options.addAll(
        List.of("-Xrs", "-XX:+ExitOnOutOfMemoryError", "--enable-native-access=ALL-UNNAMED"));
    return options;
  }
}
