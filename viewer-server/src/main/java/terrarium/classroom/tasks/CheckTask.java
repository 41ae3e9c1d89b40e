package terrarium.classroom.tasks;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.files.Archive;
import terrarium.host.pool.Request;
import terrarium.host.pool.Worker;
import terrarium.match.UnreadSettings;
import terrarium.tournament.run.PlayerCheck;
import terrarium.tournament.run.PlayerReport;

/**
 * Checks a hand-in as {@code check-player} does.
 *
 * @param archive its absolute path, which the player's begins with
 * @param shownAs what the report calls the archive; empty if the group sent one file, which it
 *     holds
 */
public record CheckTask(
    Setup setup, PlayerSpec player, String archive, String shownAs, HostOptions hosting)
    implements Request<CheckTask.Result> {
  private static final int REPORT_CHARS = 8000;

  /** Advice that a group cannot follow. */
  private static final Pattern FOR_THE_COMMAND_LINE =
      Pattern.compile(
          "; raise --[\\w-]+, or debug with --no-timeout|[;,] [^;,\\n]*(, )?give '?exec:.*");

  /** Whether the player is fit to play, and what to tell its group. */
  public record Result(boolean accepted, String report, long unpackedBytes) {}

  @Override
  public Class<Result> answerType() {
    return Result.class;
  }

  @Override
  public Result run(Worker worker) throws IOException, InterruptedException {
    Set<String> warnings = new LinkedHashSet<>();
    Host host = new Host(worker.workers(), Path.of(""), hosting, warnings::add);
    PlayerCheck check = new PlayerCheck(host, setup, new UnreadSettings());
    PlayerReport report = check.of(player);
    warnings.addAll(check.unread().warnings());
    String text =
        Stream.concat(
                report.lines().stream(), warnings.stream().map(warning -> "Warning: " + warning))
            .collect(joining("\n"));
    text =
        (shownAs.isEmpty() ? text.replace(archive + File.separator, "") : text)
            .replace(archive, shownAs);
    text = FOR_THE_COMMAND_LINE.matcher(text).replaceAll("");
    return new Result(
        !report.broken(),
        text.length() > REPORT_CHARS ? text.substring(0, REPORT_CHARS) + "..." : text,
        report.broken() ? 0 : PathUtils.sizeOfDirectory(Archive.unpack(Path.of(archive)).folder()));
  }
}
