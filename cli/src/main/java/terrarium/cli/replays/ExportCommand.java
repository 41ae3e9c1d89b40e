package terrarium.cli.replays;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.sql.AllEntities;
import terrarium.analysis.sql.Database;
import terrarium.analysis.sql.FolderTables;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.export.CommandText;
import terrarium.export.DecisionText;
import terrarium.export.MatchAccount;
import terrarium.export.Privacy;
import terrarium.export.SharedFolder;
import terrarium.export.Sharing;
import terrarium.export.StateJson;
import terrarium.game.InputException;
import terrarium.progress.Stage;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputFormat;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.rerun.Rerun;
import terrarium.server.PageExport;
import terrarium.server.SiteExport;
import terrarium.server.SiteFolder;

/** {@code export PATH --format FORMAT}. */
@Command(
    description = "Write a replay, or a folder of them, in another format",
    sortOptions = false)
final class ExportCommand implements Callable<Integer> {
  enum Format {
    JSONL,
    CSV,
    PARQUET,
    HTML,
    REPLAY,
    DECISIONS,
    TEXT
  }

  private final Context context;

  @Parameters(paramLabel = "PATH", description = "A replay, or a folder of them")
  Path path = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = {
        "jsonl: one state a line (the default)",
        "csv, parquet: a row for each entity and tick; of a folder, the tables of 'query'",
        "html: a page that plays offline; of a folder, a static site",
        "replay: a full replay, even of a thin one",
        "decisions: each view that a seat was shown, and its answer, one a line",
        "text: a short account, for git to compare",
        "html and replay leave out what is private"
      })
  Format format = Format.JSONL;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      description = "Where to write (default: standard output)")
  @Nullable Path output;

  @Option(
      names = "--every",
      paramLabel = "N",
      description = "For a replay as jsonl, csv or parquet: only every Nth tick, and the last")
  int every = 1;

  @Option(
      names = "--for",
      paramLabel = "NAME",
      description = "For a folder as html: that group's hand-out, with its own matches and notes")
  @Nullable String group;

  @Option(
      names = "--tables",
      paramLabel = "NAME",
      split = ",",
      description =
          "For a folder as csv or parquet: these tables of 'query', or all (default: matches,seats,events)")
  List<String> tables = List.of("matches", "seats", "events");

  @Option(
      names = "--seat",
      paramLabel = "SEAT",
      description = "For decisions: only those of the seats with this name, or this number")
  @Nullable String seat;

  @Mixin PrivacyOptions options = new PrivacyOptions();

  ExportCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    if (every < 1) {
      throw new InputException("--every must be 1 or more");
    }
    if (group != null && (format != Format.HTML || Files.isRegularFile(path))) {
      throw new InputException(
          "--for needs a folder and --format html; 'terrarium share --keep' copies replays with one group's notes");
    }
    if (options.areGiven() && format != Format.HTML && format != Format.REPLAY) {
      throw new InputException(
          "--keep and --hide-code need --format html or replay; 'terrarium share' makes a replay to export in other formats");
    }
    if (seat != null && format != Format.DECISIONS) {
      throw new InputException("--seat needs --format decisions");
    }
    if (format == Format.DECISIONS) {
      List<Path> files = ReplayFolder.listSome(path);
      context.outputs().reads(() -> files);
      claimOutput();
      try (Stage stage =
          context.terminal().progress().start("Exporting", files.size(), "replays")) {
        writeOutput(
            out -> DecisionText.writeAll(files, context::open, seat, context.games(), out, stage));
      }
    } else if (Files.isDirectory(path)) {
      exportFolder(requireOutput());
    } else {
      exportFile();
    }
    return Status.OK;
  }

  private void exportFile() throws IOException {
    try (Replay replay = context.open(path)) {
      claimOutput();
      if (format == Format.PARQUET) {
        Path target = requireOutput();
        try (Database database = new Database()) {
          database.writeParquet(AllEntities.of(replay, context.games(), every), target);
        }
      } else {
        writeOutput(out -> write(replay, out));
      }
    }
  }

  private void claimOutput() throws IOException {
    if (output != null) {
      context.outputs().writes(output, writtenFormat());
    }
  }

  private void writeOutput(IOConsumer<OutputStream> writer) throws IOException {
    if (output == null) {
      writer.accept(context.terminal().out());
      return;
    }
    try (OutputFile target = new OutputFile(output)) {
      writer.accept(target.stream());
      target.commit();
    }
  }

  private OutputFormat writtenFormat() {
    return switch (format) {
      case JSONL -> OutputFormat.STATES;
      case CSV -> OutputFormat.ENTITIES;
      case PARQUET -> OutputFormat.PARQUET;
      case HTML -> OutputFormat.PAGE;
      case REPLAY -> OutputFormat.REPLAY;
      case DECISIONS -> OutputFormat.DECISIONS;
      case TEXT -> OutputFormat.ACCOUNT;
    };
  }

  private Path requireOutput() {
    if (output == null) {
      throw new InputException("this export cannot go to standard output; give -o");
    }

    return output;
  }

  private void write(Replay replay, OutputStream out) throws IOException {
    switch (format) {
      case JSONL ->
          StateJson.writeAll(
              Rerun.playback(replay, context.games()),
              tick -> tick % every == 0 || tick == replay.lastTick(),
              out);
      case CSV -> AllEntities.of(replay, context.games(), every).writeCsv(out);
      case TEXT -> out.write(MatchAccount.of(replay, context.games()).text().getBytes(UTF_8));
      default -> writeCopy(replay, out);
    }
  }

  private void writeCopy(Replay replay, OutputStream out) throws IOException {
    Privacy privacy = options.privacy(null);
    // It refuses a name that no seat has.
    new SharedFolder(path, List.of(path), path, privacy, context.games());
    Sharing sharing = new Sharing(context.games());
    if (format == Format.REPLAY) {
      sharing.write(replay, privacy, out);
    } else {
      ByteArrayOutputStream copy = new ByteArrayOutputStream();
      sharing.write(replay, privacy, copy);
      String game = replay.header().setup().game();
      if (context.games().find(game).isEmpty()) {
        context
            .terminal()
            .warn(
                "the page draws "
                    + game
                    + " as dots; for its own picture, give its jar with --game-path");
      }
      PageExport.write(
          path.getFileName().toString(), game, copy.toByteArray(), context.games(), out);
    }
    sharing.warnings().forEach(context.terminal()::warn);
    context.terminal().tell("The copy has " + sharing.describe(privacy) + ".");
  }

  private void exportSite(Path target) throws IOException {
    new SiteFolder(target).claim(context.games(), context.outputs());
    SiteExport site =
        new SiteExport(
            context.games(),
            target,
            options.privacy(group),
            context.terminal()::warn,
            context.terminal().progress());
    int replays = site.write(path);
    context
        .terminal()
        .tell(
            target
                + (group == null ? ": a site" : ": the hand-out of " + group)
                + ", with "
                + replays
                + (replays == 1 ? " replay" : " replays")
                + " and "
                + site.describe());
    context
        .terminal()
        .tell(
            "It opens from a web host, and not as a file. To try it: python3 -m http.server --bind 127.0.0.1 --directory "
                + CommandText.quote(target.toString()));
  }

  @SuppressWarnings("try") // The stage is only shown.
  private void exportFolder(Path target) throws IOException {
    try (Stage stage = context.terminal().progress().follow("Exporting")) {
      writeFolder(target);
    }
  }

  private void writeFolder(Path target) throws IOException {
    context.outputs().reads(path);
    context.outputs().writesInto(target);
    if (format == Format.HTML) {
      exportSite(target);
      return;
    }
    if (format != Format.CSV && format != Format.PARQUET) {
      throw new InputException(
          path
              + ": a folder can be exported as csv, parquet, html or decisions; 'terrarium share' makes full replays");
    }
    try (FolderTables all =
        new FolderTables(
            path, context.games(), context.terminal()::warn, context.terminal().progress())) {
      List<String> names = tables.equals(List.of("all")) ? all.names() : tables;
      if (format == Format.PARQUET) {
        all.writeParquet(names, target, context.outputs());
      } else {
        all.writeCsv(names, target, context.outputs());
      }
    }
  }
}
