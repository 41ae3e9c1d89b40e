package terrarium.cli.replays;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.logs.FaultGroups;
import terrarium.analysis.logs.LogEntry;
import terrarium.analysis.logs.LogFilter;
import terrarium.analysis.logs.LogJson;
import terrarium.analysis.logs.LogText;
import terrarium.analysis.logs.Logs;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.game.InputException;
import terrarium.replay.TickRange;

/** {@code logs PATH}. */
@Command(
    description = "Print players' logs and faults, of a replay or a whole folder",
    sortOptions = false)
final class LogsCommand implements Callable<Integer> {
  private static final Pattern TICKS = Pattern.compile("(\\d{1,9})|(\\d{1,9})?\\.\\.(\\d{1,9})?");

  private final Context context;

  @Parameters(
      paramLabel = "PATH",
      description = "A replay, a tournament's folder, or any folder of replays")
  Path path = Path.of("");

  @Option(
      names = "--seat",
      paramLabel = "NAME",
      description = "Only this player; in one replay, a seat's number will do")
  @Nullable String seat;

  @Option(
      names = "--ticks",
      paramLabel = "A..B",
      description = "Only these ticks, as in 100..200, 100.. or 150")
  String ticks = "..";

  @Option(
      names = "--grep",
      paramLabel = "TEXT",
      description = "Only what holds this text, in upper or lower case")
  @Nullable String grep;

  @Option(names = "--faults", description = "Only faults, with equal ones grouped and counted")
  boolean faults;

  @Option(names = "--json", description = "Print a JSON list, one element a line")
  boolean json;

  private long printed;
  private @Nullable Path lastReplay;

  LogsCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    Pattern text =
        grep == null
            ? null
            : Pattern.compile(
                grep, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    Logs logs =
        new Logs(path, new LogFilter(seat, tickRange(), text, faults), context.terminal()::warn);
    List<FaultGroups.Group> groups =
        faults ? logs.groupFaults(context.terminal().progress()) : List.of();
    groups.forEach(this::printGroup);
    if (!faults) {
      logs.read(this::printEntry, context.terminal().progress());
    }
    if (json) {
      write(printed == 0 ? "[]\n" : "\n]\n");
    }
    context.terminal().out().flush();
    if (faults || printed == 0) {
      String found =
          faults
              ? LogText.count(groups.stream().mapToLong(FaultGroups.Group::count).sum(), "fault")
              : "nothing";
      context
          .terminal()
          .tell("Found " + found + " in " + LogText.count(logs.replays(), "replay") + ".");
    }
    return Status.OK;
  }

  private TickRange tickRange() {
    Matcher ends = TICKS.matcher(ticks);
    if (ends.matches()) {
      String first = ends.group(1) == null ? ends.group(2) : ends.group(1);
      String last = ends.group(1) == null ? ends.group(3) : ends.group(1);
      TickRange range =
          new TickRange(
              first == null ? 0 : Integer.parseInt(first),
              last == null ? Integer.MAX_VALUE : Integer.parseInt(last));
      if (range.first() <= range.last()) {
        return range;
      }
    }
    throw new InputException(
        "--ticks takes a tick or a rising range, such as 100..200 or 100.., not '" + ticks + "'");
  }

  private void printEntry(LogEntry entry) {
    if (json) {
      printElement(LogJson.text(entry));
      return;
    }
    if (!entry.replay().equals(lastReplay) && !entry.replay().equals(path)) {
      write((printed == 0 ? "" : "\n") + LogText.oneLine(entry.replay().toString()) + "\n");
      lastReplay = entry.replay();
    }
    printLines(LogText.lines(entry));
  }

  private void printGroup(FaultGroups.Group group) {
    if (json) {
      printElement(LogJson.text(group));
    } else {
      write(printed == 0 ? "" : "\n");
      printLines(LogText.lines(group));
    }
  }

  private void printElement(String element) {
    write((printed++ == 0 ? "[\n" : ",\n") + element);
  }

  private void printLines(List<String> lines) {
    lines.forEach(line -> write(line + "\n"));
    printed++;
  }

  /** A folder may hold millions of lines, so these are not flushed one by one. */
  private void write(String text) {
    try {
      context.terminal().out().write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
