package terrarium.check;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.logs.LogEntry;
import terrarium.analysis.logs.LogFilter;
import terrarium.analysis.logs.LogText;
import terrarium.analysis.logs.Logs;
import terrarium.export.CommandText;
import terrarium.progress.Progress;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.replay.TickRange;

/** The folder in which failing tests leave the matches that they played. */
record TodaysMatches(Path folder) {
  private static final String SUFFIX = ".today" + Replay.SUFFIX;
  private static final int LOG_TICKS = 10;
  private static final int LOG_ENTRIES = 8;

  /** A replay, or those of a folder that no failing test left there. */
  static List<Path> baselinesIn(Path path) {
    List<Path> files = ReplayFolder.listSome(path);
    List<Path> baselines =
        files.stream().filter(file -> !file.toString().endsWith(SUFFIX)).toList();
    return baselines.isEmpty() ? files : baselines;
  }

  /** Copies a match under a free name, unless the same failure has left it here before. */
  Path keep(Path match, Path baseline) throws IOException {
    String name =
        String.valueOf(baseline.getFileName()).replaceFirst("(\\.today)?\\.replay\\.zst$", "");
    try (OutputFile copy = new OutputFile(folder.resolve(name + SUFFIX));
        DirectoryStream<Path> earlier = Files.newDirectoryStream(folder, "*" + SUFFIX)) {
      for (Path file : earlier) {
        if (Files.size(file) == Files.size(match) && Files.mismatch(file, match) < 0) {
          return file;
        }
      }
      Files.copy(match, copy.stream());
      return copy.commitUnderFreeName();
    }
  }

  /** What the players logged up to the first difference, and how to watch it. */
  static List<String> evidence(Path baseline, Path today, @Nullable Integer tick) {
    if (tick == null) {
      return List.of("Today's match: " + CommandText.toView(null, today));
    }
    Deque<LogEntry> latest = new ArrayDeque<>();
    new Logs(
            today,
            new LogFilter(null, new TickRange(Math.max(0, tick - LOG_TICKS), tick), null, false),
            warning -> {})
        .read(
            entry -> {
              latest.add(entry);
              if (latest.size() > LOG_ENTRIES) {
                latest.remove();
              }
            },
            new Progress());
    List<String> lines = new ArrayList<>();
    if (!latest.isEmpty()) {
      lines.add("Today's log, up to the first difference at tick " + tick + ":");
      latest.forEach(entry -> lines.addAll(LogText.lines(entry)));
    }
    int shown = Math.min(tick, requireNonNull(Overview.read(baseline).outcome()).lastTick());
    lines.add("Side by side: " + CommandText.toView(shown, baseline, today));
    return lines;
  }
}
