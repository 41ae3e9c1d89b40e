package terrarium.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import terrarium.analysis.sql.CheckResult;
import terrarium.analysis.sql.Checks;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.export.ReplayCopier;
import terrarium.export.ResultJson;
import terrarium.game.Export;
import terrarium.game.Game;
import terrarium.host.files.ScratchFolder;
import terrarium.match.Match;
import terrarium.match.UnreadSettings;
import terrarium.progress.Stage;
import terrarium.replay.Header;
import terrarium.replay.LiveRecording;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputFormat;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.replay.ReplayWriter;
import terrarium.server.ViewerServer;

/** The options of a command that records a match, and what they do. */
@SuppressWarnings("NullAway.Init")
public final class RecordingOptions {

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The replay to write (default: a new file in replays/)")
  @Nullable Path output;

  @Option(
      names = "--thin",
      description = "Store only the actions; Terrarium expands the file when it reads it")
  public boolean thin;

  @Option(names = "--json", description = "Print the result as JSON")
  public boolean json;

  @Option(names = "--view", description = "Watch the match in the viewer as it is played")
  boolean view;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Mixin public ServerOptions server = new ServerOptions();

  /**
   * Refuses outputs that would replace an input, or a file of another kind. Call it once the inputs
   * have been read.
   */
  public void claimOutputs(Context context, Game<?, ?> game) throws IOException {
    if (output != null) {
      context.outputs().writesReplays(List.of(output));
    }
    for (Map.Entry<Export, Path> target : exportTargets(game).entrySet()) {
      Export export = target.getKey();
      context
          .outputs()
          .writes(
              target.getValue(),
              OutputFormat.startingWith("known to be from --" + export.option(), export.start()));
    }
  }

  /** Where the replay will be. */
  public Path folder() {
    return output == null ? ReplayFolder.USUAL : output.resolveSibling("");
  }

  /** Runs the user's checks on a saved replay, and prints what they found. */
  public boolean passes(Checks checks, Path saved, Terminal terminal) throws IOException {
    List<CheckResult> results = checks.on(saved);
    results.forEach(result -> result.lines().forEach(json ? terminal::tell : terminal::print));
    return results.stream().noneMatch(CheckResult::failed);
  }

  /** A further check of a replay that has been saved. */
  public interface Check {
    boolean passes(Path saved) throws IOException, InterruptedException;
  }

  public int record(Context context, Match match, Header full, NoteSource notes, String defaultName)
      throws IOException, InterruptedException {
    return record(context, match, full, notes, defaultName, saved -> true);
  }

  /** Plays the match to its end, saves it, prints its result and returns the exit status. */
  @SuppressWarnings("try") // The stage is only shown.
  public int record(
      Context context, Match match, Header full, NoteSource notes, String defaultName, Check check)
      throws IOException, InterruptedException {
    Terminal terminal = context.terminal();
    for (int seat = 0; seat < full.seats().size(); seat++) {
      String name = full.seats().get(seat).name();
      match.notebook(seat).onProgress(line -> terminal.tell(name + ": " + line));
    }
    Path target = output == null ? ReplayFolder.USUAL.resolve(defaultName + Replay.SUFFIX) : output;
    try (OutputFile file = new OutputFile(target)) {
      AtomicReference<Path> shown = new AtomicReference<>(file.temporary());
      try (ViewerServer live =
          view
              ? server.follow(
                  context, target.getFileName().toString(), () -> requireNonNull(shown.get()))
              : null) {
        if (live != null) {
          server.announce(terminal, live.url());
        }
        Outcome outcome;
        Path saved;
        try (Stage stage =
            terminal
                .progress()
                .follow(
                    "Playing", match.world()::tick, match.game().mostTicks(match.setup()), "ticks")
                .mayEndEarly()) {
          if (view) {
            LiveRecording.record(match, full, notes, file.stream());
            match.close();
            shown.set(keptForTheViewer(file.temporary()));
            try (file;
                Replay watched = Replay.open(file.temporary());
                OutputFile copy = new OutputFile(target)) {
              outcome =
                  new ReplayCopier(watched, context.games()).asThin(thin).writeTo(copy.stream());
              saved = save(copy);
            }
          } else {
            outcome = ReplayWriter.record(match, full.asThin(thin), notes, file.stream());
            match.close();
            saved = save(file);
          }
        }
        saveExports(match);
        report(terminal, match, new Overview(full.asThin(thin), outcome), saved);
        UnreadSettings unread = new UnreadSettings();
        unread.add(match);
        unread.warnings().forEach(terminal::warn);
        boolean passed = check.passes(saved);
        if (live != null) {
          ServerOptions.linger(terminal, saved);
        }
        return Status.passedIf(passed && outcome.violation() == null);
      }
    }
  }

  private Path save(OutputFile file) throws IOException {
    return output == null ? file.commitUnderFreeName() : file.commit();
  }

  /**
   * An open page goes on reading the bytes that it has followed, which the saved file's are not.
   */
  private static Path keptForTheViewer(Path watched) throws IOException {
    Path kept = ScratchFolder.create().path().resolve("watched" + Replay.SUFFIX);
    try (OutputStream out = Files.newOutputStream(kept)) {
      Files.copy(watched, out);
    }
    return kept;
  }

  private Map<Export, Path> exportTargets(Game<?, ?> game) {
    Map<Export, Path> targets = new LinkedHashMap<>();
    for (Export export : game.exports()) {
      OptionSpec option = command.findOption("--" + export.option());
      Path target = option == null ? null : option.getValue();
      if (target != null) {
        targets.put(export, target);
      }
    }
    return targets;
  }

  private void saveExports(Match match) throws IOException {
    for (Map.Entry<Export, Path> export : exportTargets(match.game()).entrySet()) {
      OutputFile.write(
          export.getValue(), export.getKey().text().apply(match.world()).getBytes(UTF_8));
    }
  }

  private void report(Terminal terminal, Match match, Overview overview, Path saved)
      throws IOException {
    Outcome outcome = requireNonNull(overview.outcome());
    if (json) {
      terminal.printJson(ResultJson.of(overview, saved.toString()));
      ResultText.troubles(match, outcome).forEach(terminal::tell);
    } else {
      terminal.print(ResultText.headline(overview.header()));
      match
          .game()
          .report(match.setup(), match.world())
          .forEach(line -> terminal.print("  " + line));
      ResultText.troubles(match, outcome).forEach(terminal::print);
      terminal.print("Replay: " + saved + " (" + ResultText.size(Files.size(saved)) + ")");
    }
    ResultText.timesUsed(match).forEach(terminal::tell);
    if (outcome.violation() != null) {
      terminal.error("the match broke an invariant and was stopped: " + outcome.violation());
    }
  }
}
