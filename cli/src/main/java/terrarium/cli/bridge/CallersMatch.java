package terrarium.cli.bridge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import terrarium.cli.Context;
import terrarium.cli.Terminal;
import terrarium.cli.options.ResultText;
import terrarium.export.ResultJson;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Parameter;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.SettingOverrides;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.pool.WorkerPool;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.UnreadSettings;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.ReplayWriter;

/** Plays and records a match for Python, as {@code run} does. */
final class CallersMatch {
  private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final Request.Play request;
  private final Games games;
  private final Game<?, ?> game;
  private final Caller caller;
  private final CallersSeats own;
  private long lastProgress = System.nanoTime();

  CallersMatch(Request.Play request, Games games, Caller caller) {
    this.request = request;
    this.games = games;
    this.caller = caller;
    game = games.named(request.game());
    own = new CallersSeats(caller, true);
  }

  void play(Terminal terminal) throws IOException {
    if (request.players().isEmpty()) {
      throw new InputException("give at least one player");
    }
    long seed = request.seed() == null ? Context.randomSeed() : request.seed();
    Setup setup = Setup.of(game, parameters(), seed, request.players().size());
    List<Integer> stepped = steppedSeats(setup);
    try (WorkerPool workers = new WorkerPool(games)) {
      Host host =
          new Host(
              workers,
              Path.of(request.folder()),
              new HostOptions(TimeOverrides.NONE, null, null, false),
              terminal::warn);
      List<Entrant> entrants =
          IntStream.range(0, setup.seats())
              .mapToObj(
                  seat ->
                      stepped.contains(seat) ? own.entrant("seat_" + seat) : listedFor(seat, host))
              .toList();
      try (Match match =
          Match.start(
              game,
              setup,
              new SettingOverrides("settings", request.settings()).applyTo(entrants))) {
        record(match, stepped, terminal);
      }
    }
  }

  private Map<String, String> parameters() {
    Map<String, String> typed = new LinkedHashMap<>(request.parameters());
    game.parameters().stream()
        .filter(parameter -> parameter.type() == Parameter.Type.FILE)
        .forEach(
            parameter ->
                typed.computeIfPresent(
                    parameter.name(),
                    (name, file) -> Path.of(request.folder()).resolve(file).toString()));
    return typed;
  }

  private List<Integer> steppedSeats(Setup setup) {
    List<Integer> all = IntStream.range(0, setup.seats()).boxed().toList();
    List<Integer> wanted = request.stepped() == null ? all : request.stepped();
    if (!all.containsAll(wanted)) {
      throw new InputException(
          "this match has the seats 0 to " + (setup.seats() - 1) + ", not " + wanted);
    }
    return all.stream().filter(wanted::contains).toList();
  }

  private Entrant listedFor(int seat, Host host) {
    Request.Listed listed = request.players().get(seat % request.players().size());
    Entrant entrant =
        listed.player() == null
            ? own.entrant(listed.name())
            : host.resolve(game, PlayerSpec.parse(listed.player()));
    return listed.name().isEmpty() ? entrant : entrant.named(listed.name());
  }

  private void record(Match match, List<Integer> stepped, Terminal terminal) throws IOException {
    own.reportScores(() -> String.valueOf(match.scores()));
    Header header = Header.of(match);
    Outcome outcome;
    try (OutputFile file = new OutputFile(Path.of(request.file()))) {
      caller.send(
          "begun",
          Map.of(
              "stepped",
              stepped,
              "scores",
              match.scores(),
              "higherIsBetter",
              game.higherIsBetter(match.setup().settings())));
      outcome =
          ReplayWriter.record(
              match,
              header,
              NoteSource.of(match),
              file.stream(),
              () -> {
                // Whoever steps a match knows how far it is.
                if (stepped.isEmpty() && System.nanoTime() - lastProgress > PROGRESS_NANOS) {
                  lastProgress = System.nanoTime();
                  caller.setProgress("Tick " + match.world().tick());
                  caller.showProgress();
                }
                return false;
              });
      file.commit();
    }
    if (outcome.violation() != null) {
      terminal.warn("the match broke an invariant and was stopped: " + outcome.violation());
    }
    if (outcome.faults() > 0) {
      terminal.warn(String.join("\n", ResultText.troubles(match, outcome)));
    }
    UnreadSettings unread = new UnreadSettings();
    unread.add(match);
    unread.warnings().forEach(terminal::warn);
    caller.send(
        "result", Map.of("result", ResultJson.of(new Overview(header, outcome), request.file())));
  }
}
