package terrarium.cli.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.client.Downloads;
import terrarium.classroom.client.RoundDownload;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.game.InputException;
import terrarium.progress.Stage;
import terrarium.replay.OutputFormat;
import terrarium.tournament.run.TournamentFolder;

/** {@code class download WHAT NAME}. */
@Command(
    description = "Download a replay, a round, its standings, or hand-ins",
    sortOptions = false,
    footer = {
      "",
      "  replay NAME      A replay, by its name in 'class status' or the link to its page",
      "  round NAME       A round, as a folder for 'standings', 'query' and 'view'",
      "  standings NAME   A round's standings, as CSV",
      "  term             Every published round, for every group, as CSV",
      "  handin GROUP@N   One version of a hand-in",
      "  handins [ROUND]  For the instructor: all hand-ins, or a round's, as a zip"
    })
final class DownloadCommand implements Callable<Integer> {
  enum Kind {
    REPLAY,
    ROUND,
    STANDINGS,
    TERM,
    HANDIN,
    HANDINS
  }

  private final Context context;

  @Parameters(index = "0", paramLabel = "WHAT", description = "See below")
  Kind kind = Kind.REPLAY;

  @Parameters(index = "1", paramLabel = "NAME", arity = "0..1", description = "See below")
  String name = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      description =
          "Where to put it (default: here, under its own name, numbered if that is taken)")
  @Nullable Path output;

  @Mixin ServerAccess server = new ServerAccess();

  DownloadCommand(Context context) {
    this.context = context;
  }

  private OutputFormat fileFormat() {
    return switch (kind) {
      case STANDINGS -> OutputFormat.startingWith("a round's standings", "name,version,status");
      case TERM -> OutputFormat.matching("a term's results", "group(\\s*$|,\"?[\\w-]+ version)");
      case HANDIN, HANDINS -> OutputFormat.ARCHIVE;
      default -> OutputFormat.REPLAY;
    };
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (name.isEmpty() && kind != Kind.HANDINS && kind != Kind.TERM) {
      throw new InputException("say which; see 'terrarium class download --help'");
    }
    if (output != null && kind != Kind.ROUND) {
      context.outputs().writes(output, fileFormat());
    }
    Downloads downloads = server.client().downloads();
    Path saved =
        switch (kind) {
          case REPLAY -> save(downloads.replay(name));
          case ROUND -> saveRound(downloads);
          case STANDINGS -> save(downloads.standings(name));
          case TERM -> save(downloads.term());
          case HANDIN -> save(downloads.handIn(name));
          case HANDINS -> save(downloads.handIns(name));
        };
    context.terminal().print(saved.toString());
    return Status.OK;
  }

  private Path saveRound(Downloads downloads) throws IOException, InterruptedException {
    RoundDownload round = downloads.round(name);
    Path folder = Objects.requireNonNullElseGet(output, round::freeFolder);
    context
        .outputs()
        .writes(
            new TournamentFolder(folder).planFile(),
            new OutputFormat("this round's plan", plan -> round.isIn(folder)));
    try (Stage stage =
        context.terminal().progress().start("Downloading", round.matches(), "matches")) {
      round.saveIn(folder, stage::step);
    }
    return folder;
  }

  private Path save(Downloads.RemoteFile file) throws IOException, InterruptedException {
    if (output == null) {
      return file.save();
    }
    file.saveAs(output);
    return output;
  }
}
