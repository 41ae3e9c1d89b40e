package terrarium.analysis.logs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import terrarium.export.CommandText;
import terrarium.export.TextTable;

/**
 * Logs and groups of faults, for people. A player's lines are indented, so none passes for ours.
 */
public final class LogText {
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");
  private static final String NO_MESSAGE =
      "(no message: the replay was shared, or the seat's earlier traces had filled their quota)";

  private LogText() {}

  /** The tick, the seat and the text. */
  public static List<String> lines(LogEntry entry) {
    String label =
        switch (entry.type()) {
          case FAULT -> " FAULT " + entry.cause();
          case MARK -> " MARK";
          default -> "";
        };
    String tick = Integer.toString(entry.tick());
    List<String> lines = indented(entry, "        ");
    lines.set(
        0,
        " ".repeat(Math.max(1, 6 - tick.length()))
            + tick
            + "  "
            + oneLine(entry.name() + "[" + entry.seat() + "]" + label)
            + ": "
            + lines.get(0).substring(8));
    return lines;
  }

  public static List<String> lines(FaultGroups.Group group) {
    LogEntry example = group.example();
    List<String> lines = new ArrayList<>();
    lines.add(
        oneLine(
            "%s: %s in %s: %s%s%s"
                .formatted(
                    example.name(),
                    count(group.count(), "fault"),
                    count(group.replays(), "replay"),
                    example.cause(),
                    group.kind().isEmpty() ? "" : ", " + group.kind(),
                    group.place().isEmpty() ? "" : " at " + group.place())));
    lines.addAll(indented(example, "    "));
    if (group.presumed() > 0) {
      lines.add(
          "  Java left out the trace of "
              + group.presumed()
              + " of them; no other line was seen to throw this.");
    }
    lines.add(
        "  Seat "
            + example.seat()
            + " at tick "
            + example.tick()
            + ": "
            + oneLine(commandFor(example)));
    return lines;
  }

  /** The command that opens the viewer at an entry. */
  static String commandFor(LogEntry entry) {
    return CommandText.toView(entry.tick(), entry.replay());
  }

  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  private static List<String> indented(LogEntry entry, String indent) {
    String text =
        COLOUR.matcher(Objects.requireNonNullElse(entry.text(), NO_MESSAGE)).replaceAll("");
    List<String> lines = new ArrayList<>();
    text.lines()
        .forEach(line -> lines.add(indent + TextTable.printable(line).replace("\t", "    ")));
    if (lines.isEmpty()) {
      lines.add(indent);
    }
    return lines;
  }

  public static String oneLine(String text) {
    return TextTable.printable(text).replace('\n', ' ');
  }
}
