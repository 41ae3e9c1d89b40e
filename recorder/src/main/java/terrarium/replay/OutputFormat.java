package terrarium.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import terrarium.game.InputException;
import terrarium.host.files.Archive;

/**
 * A kind of file that Terrarium writes.
 *
 * @param name as in "it is not a replay"
 * @param recognises whether an existing file is of this kind
 */
public record OutputFormat(String name, Predicate<Path> recognises) {
  private static final int START_BYTES = 4096;

  /** One that is damaged at its start is known by its name. */
  public static final OutputFormat REPLAY =
      matching("a replay", ".{8}TERRARIUM-REPLAY")
          .or(file -> file.toString().endsWith(Replay.SUFFIX));

  public static final OutputFormat STATES =
      matching("a replay's JSON lines", "\\{\"tick\":\\d+,\"entities\":");
  public static final OutputFormat DECISIONS =
      matching(
          "a replay's decisions",
          "\\{\"replay\":\"[^\n]*\",\"tick\":\\d+,\"seat\":\\d+,\"actor\":");
  public static final OutputFormat ACCOUNT =
      matching("a replay's text", "game = [^\n]*, rules version \\d+\nseed = ");
  public static final OutputFormat ENTITIES = startingWith("a replay's CSV", "tick,kind,id");
  public static final OutputFormat PARQUET = startingWith("a Parquet file", "PAR1");
  public static final OutputFormat ARCHIVE = new OutputFormat("a zip or tar file", Archive::isOne);
  public static final OutputFormat PAGE =
      matching(
          "a replay's page",
          "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n.*href=\"data:,\">\n<title>[^<]*</title>\n<style>");
  public static final OutputFormat JUNIT =
      matching("a report of 'test' or 'verify'", "<\\?xml[^>]*>\\s*<testsuite name=\"terrarium\"");
  public static final OutputFormat PLAN =
      matching(
          "a tournament's plan", "\\{\\s*\"version\"\\s*:\\s*\\d+,\\s*\"game\".*\"rulesVersion\"");

  /** Files that start with this text, spaces and line ends aside. An empty text fits no file. */
  public static OutputFormat startingWith(String name, String text) {
    String start = text.replaceAll("\\s", "");
    return new OutputFormat(
        name, file -> !start.isEmpty() && startOf(file).replaceAll("\\s", "").startsWith(start));
  }

  /** Files whose start matches a regular expression, in which a dot is any character. */
  public static OutputFormat matching(String name, String regex) {
    Pattern start = Pattern.compile(regex, Pattern.DOTALL);
    return new OutputFormat(name, file -> start.matcher(startOf(file)).lookingAt());
  }

  public OutputFormat or(Predicate<Path> others) {
    return new OutputFormat(name, recognises.or(others));
  }

  private static String startOf(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(START_BYTES), UTF_8);
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }
}
