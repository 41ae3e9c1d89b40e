package terrarium.tournament.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.clock.UnstoppablePlayerException;
import terrarium.host.isolation.Mounts;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.Notebook;
import terrarium.match.UnreadSettings;
import terrarium.player.Note;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.ReplayWriter;
import terrarium.tournament.plan.Job;
import terrarium.tournament.plan.MatchOrder;

/** A long-lived JVM that plays the matches that a {@link WorkerProcess} sends it, one at a time. */
public final class Worker {
  private final Job job;
  private final Game<?, ?> game;
  private final Host host;

  private Worker(Job job) {
    this.job = job;
    Games games = Games.including(job.gameJars().stream().map(Path::of).toList());
    game = games.named(job.game());
    host = new Host(games, Path.of(job.base()), job.host(), warning -> {});
  }

  /** With any argument, it gives each Java seat a JVM of its own. */
  public static void main(String[] args) throws InterruptedException {
    UnstoppablePlayerException.handleWith(
        message -> {
          reply(WorkerProcess.Status.LOST, message);
          System.exit(1);
        });
    BlockingQueue<String> requests = new LinkedBlockingQueue<>();
    Thread reader = new Thread(() -> readUntilTheRunEnds(requests), "terrarium-requests");
    reader.setDaemon(true);
    reader.start();
    Job job = Job.JSON.readValue(requests.take(), Job.class);
    Worker worker = new Worker(args.length > 0 ? job.apart() : job);
    while (true) {
      worker.play(job.orderIn(requests.take(), worker.game), Path.of(URI.create(requests.take())));
    }
  }

  /** If the tournament is killed in the middle of a match, this goes with it. */
  private static void readUntilTheRunEnds(BlockingQueue<String> requests) {
    new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(requests::add);
    System.exit(0);
  }

  private void play(MatchOrder order, Path target) {
    List<Entrant> entrants;
    try {
      entrants = order.players().stream().map(this::entrantOf).toList();
    } catch (InputException e) {
      reply(WorkerProcess.Status.UNFIT, String.valueOf(e.getMessage()).replace(job.root(), ""));
      return;
    }

    try {
      UnreadSettings unread = new UnreadSettings();
      Outcome outcome = record(order.setup(), entrants, target, unread);
      reply(
          outcome.violation() == null
              ? WorkerProcess.Status.PLAYED
              : WorkerProcess.Status.BROKE_INVARIANT,
          Objects.toString(outcome.violation(), String.join(" ", unread.names())));
    } catch (IOException e) {
      // Another run that shares the folder has finished this match, and swept away the copy.
      boolean beaten = e instanceof NoSuchFileException && Files.exists(target);
      reply(
          beaten ? WorkerProcess.Status.PLAYED : WorkerProcess.Status.CANNOT_WRITE,
          beaten ? "" : InputException.reason(e));
    } catch (InputException e) {
      reply(WorkerProcess.Status.LOST, String.valueOf(e.getMessage()));
    }
  }

  private Entrant entrantOf(MatchOrder.Seat seat) {
    return host.resolve(
            game, job.players().get(seat.player()), paths -> visibleFiles(seat.player()))
        .withSettings(seat.settings());
  }

  /**
   * Each copy is shown in its own place, and in its original's, where Java's relative paths lead.
   */
  private Map<Path, Path> visibleFiles(int player) {
    Map<Path, Path> shown = new HashMap<>();
    for (Path copy :
        Mounts.covering(
            job.files().get(player).stream().map(file -> Path.of(job.root() + file)).toList())) {
      shown.put(copy, copy);
      if (copy.getNameCount() > Path.of(job.root()).getNameCount() + 1) {
        shown.put(Path.of(copy.toString().substring(job.root().length())), copy);
      }
    }
    return shown;
  }

  private Outcome record(Setup setup, List<Entrant> entrants, Path target, UnreadSettings unread)
      throws IOException {
    try (Match match = Match.start(game, setup, entrants);
        OutputFile file = new OutputFile(target)) {
      Outcome outcome =
          ReplayWriter.record(
              match,
              Header.of(match).asThin(job.thin()),
              withRealPaths(NoteSource.of(match)),
              file.stream());
      file.commit();
      unread.add(match);
      return outcome;
    }
  }

  /** A stack trace names the copy of a player, whose place differs from run to run. */
  private NoteSource withRealPaths(NoteSource notes) {
    return (seat, tick) ->
        notes.take(seat, tick).stream()
            .map(
                entry ->
                    new Notebook.Entry(
                        entry.tick(),
                        new Note(
                            entry.note().type(),
                            entry.note().text().replace(job.root(), ""),
                            entry.note().numbers())))
            .toList();
  }

  private static void reply(WorkerProcess.Status status, String detail) {
    System.out.println(
        "\n" + WorkerProcess.REPLY + status + " " + URLEncoder.encode(detail, UTF_8));
  }
}
