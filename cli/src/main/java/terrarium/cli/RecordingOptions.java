package terrarium.cli;
import picocli.CommandLine.Spec;
import terrarium.game.Export;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import terrarium.export.ResultJson;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;
import terrarium.server.ViewerServer;

/** The options of a command that records a match, and what they do. */
@SuppressWarnings("NullAway.Init")
final class RecordingOptions {
  static final Path DEFAULT_FOLDER = Path.of("replays");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The replay to write (default: a new file in replays/)")
  @Nullable Path output;

  @Option(
      names = "--thin",
      description = "Store only the actions; Terrarium expands the file when it reads it")
  boolean thin;

  @Option(names = "--json", description = "Print the result as JSON")
  boolean json;

  @Option(names = "--view", description = "Open the replay in the viewer")
  boolean view;

  @Spec(Spec.Target.MIXEE) CommandSpec command;

@Mixin ServerOptions server = new ServerOptions();

  /** Plays the match to its end, saves it, prints its result and returns the exit status. */
  int record(Context context, Match match, Header full, NoteSource notes, String defaultName)
      throws IOException, InterruptedException {
    Header header = full.asThin(thin);
for (int seat = 0; seat < header.seats().size(); seat++) {
  String name = header.seats().get(seat).name();
  match.notebook(seat).onProgress(line -> context.terminal().tell(name + ": " + line));
}
    Outcome outcome;
    Path saved;
    try (OutputFile file =
        new OutputFile(
            output == null ? DEFAULT_FOLDER.resolve(defaultName + Replay.SUFFIX) : output)) {
      outcome = ReplayWriter.record(match, header, notes, file.stream());
      saved = output == null ? file.commitUnderFreeName() : file.commit();
    }
    match.close();
for (Export export : match.game().exports()) {
  OptionSpec option = command.findOption("--" + export.option());
  Path target = option == null ? null : option.getValue();
  if (target != null) {
    try (OutputFile file = new OutputFile(target)) {
      file.stream().write(export.text().apply(match.world()).getBytes(UTF_8));
      file.commit();
    }
  }
}
    Terminal terminal = context.terminal();
    if (json) {
      terminal.printJson(ResultJson.of(new Overview(header, outcome), saved.toString()));
      ResultText.troubles(match, outcome).forEach(terminal::tell);
    } else {
      terminal.print(ResultText.headline(header));
      match
          .game()
          .report(match.setup(), match.world())
          .forEach(line -> terminal.print("  " + line));
      ResultText.troubles(match, outcome).forEach(terminal::print);
      terminal.print("Replay: " + saved + " (" + ResultText.size(Files.size(saved)) + ")");
    }
    if (outcome.violation() != null) {
      terminal.error("the match broke an invariant and was stopped: " + outcome.violation());
    }
    if (view) {
      server.serve(context, saved, ViewerServer::url);
    }
    return Status.passedIf(outcome.violation() == null);
  }
}
