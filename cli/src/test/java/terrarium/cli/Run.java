package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What one command printed, and its exit status. */
public record Run(int status, String out, String err) {
  static final Path JAR = Path.of("target/terrarium.jar").toAbsolutePath();

  /**
   * Runs a command in this JVM. Each {@code %s} word takes the next value, which may hold spaces.
   */
  public static Run of(String command, Object... values) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            out, new PrintStream(err, true, UTF_8), words(command, values).toArray(String[]::new));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a command of the packaged jar, in a JVM of its own. */
  static Run ofJar(Path folder, String command, Object... values) throws Exception {
    return ofProgram(folder, jar(List.of(), command, values));
  }

  public static List<String> jar(List<String> jvmOptions, String command, Object... values) {
    List<String> words =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));

    // As the launcher does. The build writes the archive.
    words.addAll(
        List.of("-XX:SharedArchiveFile=" + JAR.resolveSibling("terrarium.jsa"), "-Xlog:disable"));
    words.addAll(jvmOptions);
    words.addAll(
        List.of("-Dterrarium.cache=" + JAR.resolveSibling("cache"), "-jar", JAR.toString()));
    words.addAll(words(command, values));
    return words;
  }

  public static Run ofProgram(Path folder, List<String> words) throws Exception {
    Path err = Files.createTempFile("terrarium", ".err");
    try {
      Process process =
          new ProcessBuilder(words).directory(folder.toFile()).redirectError(err.toFile()).start();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Run(
          process.waitFor(),
          out,
          Files.readString(err).replaceFirst("^Picked up JAVA_TOOL_OPTIONS.*\n", ""));
    } finally {
      Files.delete(err);
    }
  }

  /** Skips the test if a program is missing, except in CI, where it goes on to fail. */
  public static void need(String program) {
    boolean found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    assumeTrue(found || System.getenv("CI") != null, program + " is not on the PATH");
  }

  static List<String> words(String command, Object... values) {
    Iterator<Object> rest = List.of(values).iterator();
    return Stream.of(command.split(" ", -1))
        .map(
            word ->
                Pattern.compile("%s")
                    .matcher(word)
                    .replaceAll(slot -> Matcher.quoteReplacement(rest.next().toString())))
        .toList();
  }

  public Run succeeded() {
    assertThat(status).as(out + err).isZero();
    return this;
  }

  public JsonNode json() {
    return new JsonMapper().readTree(succeeded().out);
  }

  /** Expects one line on standard error, nothing on standard output, and status 2. */
  public void isRefused(String... parts) {
    assertThat(err).hasLineCount(1).startsWith("terrarium: ").contains(parts);
    assertThat(out).isEmpty();
    assertThat(status).isEqualTo(Status.BAD_INPUT);
  }
}
