package terrarium.cli.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terrarium.cli.FrozenFiles;

/** A player's program that gives set replies and keeps its requests. It uses only the JDK. */
public final class ScriptedProgram {
  /** Parts the lines of a reply that has several. */
  static final String THEN = " then ";

  private static final Pattern ID = Pattern.compile("\"id\": ?(\\d+)");

  private ScriptedProgram() {}

  /** The {@code -p} entry. A reply is the members that follow its id; the last one is repeated. */
  static String entry(Path folder, List<String> replies) throws IOException {
    Files.createDirectories(folder.resolve("requests"));
    Files.write(folder.resolve("replies"), replies);
    URI classes =
        URI.create(
            ScriptedProgram.class.getProtectionDomain().getCodeSource().getLocation().toString());
    return "script=exec:'%s' -cp '%s' %s '%s'"
        .formatted(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            Path.of(classes),
            ScriptedProgram.class.getName(),
            folder)
        .replace('\\', '/')
        .replace(",", "\\,");
  }

  /** The lines that every run of the program was sent. */
  static List<String> requests(Path folder) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String name : FrozenFiles.namesIn(folder.resolve("requests"))) {
      lines.addAll(Files.readAllLines(folder.resolve("requests").resolve(name)));
    }
    return lines;
  }

  public static void main(String[] args) throws IOException {
    List<String> replies = Files.readAllLines(Path.of(args[0], "replies"));
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    Path log = Path.of(args[0], "requests", Long.toString(ProcessHandle.current().pid()));
    try (Writer requests = Files.newBufferedWriter(log)) {
      int answered = 0;
      for (String line = input.readLine(); line != null; line = input.readLine()) {
        requests.append(line).append('\n').flush();
        Matcher id = ID.matcher(line);
        if (id.find()) {
          String reply = replies.get(Math.min(answered++, replies.size() - 1));
          for (String members : reply.split(THEN, -1)) {
            System.out.println("{\"id\":" + id.group(1) + "," + members + "}");
          }
        }
      }
    }
  }
}
