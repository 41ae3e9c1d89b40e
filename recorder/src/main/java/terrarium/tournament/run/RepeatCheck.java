package terrarium.tournament.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.files.PlayerFiles;
import terrarium.host.files.PlayerPaths;
import terrarium.host.files.ScratchFolder;
import terrarium.host.isolation.Isolation;
import terrarium.replay.Header;
import terrarium.replay.Overview;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Job;
import terrarium.tournament.plan.Plan;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/**
 * Plays a recorded match again in a fresh JVM, to see whether its players do the same. They get the
 * recorded settings.
 */
public final class RepeatCheck {
  /**
   * Two fresh JVMs often give the same identity hashes, by luck. With these, the second gives
   * others.
   */
  private static final List<String> OTHER_HASHES =
      List.of("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=0");

  private RepeatCheck() {}

  /** The first seat and tick that differ, in a sentence; empty if none does. */
  public static Optional<String> differenceFrom(
      Path recorded, List<PlayerSpec> players, Games games, HostOptions options)
      throws IOException, InterruptedException {
    Header header = Overview.read(recorded).header();
    Setup setup = header.setup();
    List<List<String>> files = new ArrayList<>();
    Host host = new Host(games, Path.of(""), options, warning -> {});
    for (PlayerSpec player : players) {
      PlayerPaths paths = host.pathsOf(games.named(setup.game()), player);
      files.add(
          options.isolation() != Isolation.SANDBOX
              ? List.of()
              : PlayerFiles.of(paths, List.of(), path -> false).files().values().stream()
                  .map(Path::toString)
                  .toList());
    }
    Job job =
        new Job(
            games.jars().stream().map(Path::toString).toList(),
            "",
            "",
            setup.game(),
            IntStream.range(0, Math.min(players.size(), setup.seats()))
                .mapToObj(
                    seat -> players.get(seat).withSettings(header.seats().get(seat).settings()))
                .toList(),
            List.of(setup.settings()),
            List.of(setup.seed()),
            setup.rulesVersion(),
            setup.secretSeed(),
            options,
            files,
            true);
    List<String> jvm =
        Stream.concat(WorkerJvm.options(null).stream(), OTHER_HASHES.stream()).toList();
    try (ScratchFolder scratch = ScratchFolder.create();
        WorkerProcess worker =
            new WorkerProcess(System.getProperty("java.class.path"), jvm, job.line())) {
      Path again = scratch.path().resolve("again");
      WorkerProcess.Report report =
          worker.play(
              Job.lineOf(
                  new Plan.PlannedMatch(
                      "", 0, 0, IntStream.range(0, job.players().size()).boxed().toList())),
              again);
      return Files.exists(again)
          ? firstDifference(recorded, again)
          : Optional.of("the second match could not be played: " + report.detail());
    }
  }

  private static Optional<String> firstDifference(Path recorded, Path again) {
    try (Replay first = Replay.open(recorded);
        Replay second = Replay.open(again)) {
      Playback one = first.stored();
      Playback other = second.stored();
      while (one.next() && other.next()) {
        for (int seat = 0; seat < first.header().seats().size(); seat++) {
          List<String> did = decisionsOf(one.world(), seat);
          List<String> didAgain = decisionsOf(other.world(), seat);
          if (!did.equals(didAgain)) {
            int place = Arrays.mismatch(did.toArray(), didAgain.toArray());
            return Optional.of(
                "seat "
                    + seat
                    + " ("
                    + first.header().seats().get(seat).name()
                    + ") first differs at tick "
                    + one.world().tick()
                    + ": the first time "
                    + (place < did.size() ? did.get(place) : "nothing")
                    + ", and the second time "
                    + (place < didAgain.size() ? didAgain.get(place) : "nothing"));
          }
        }
      }
      return first.lastTick() == second.lastTick()
          ? Optional.empty()
          : Optional.of(
              "the same actions gave matches of different lengths, so the game itself does not repeat");
    }
  }

  /** A seat's faults and actions in one tick. */
  private static List<String> decisionsOf(World world, int seat) {
    Table actions = world.actions();
    Stream<String> faults =
        world.events().stream()
            .filter(event -> event.is(Schema.FAULT) && event.get(Schema.SEAT) == seat)
            .map(event -> "the fault " + event.value(Schema.CAUSE));
    Stream<String> rows =
        IntStream.range(0, actions.idLimit())
            .filter(id -> actions.has(id) && actions.column(Schema.SEAT).get(id) == seat)
            .mapToObj(
                id ->
                    actions.kind().fields().stream()
                        .skip(1)
                        .filter(field -> actions.value(field, id) != null)
                        .map(field -> field.name() + " " + field.format(actions.value(field, id)))
                        .collect(joining(", ", "action " + id + " (", ")")));
    return Stream.concat(faults, rows).toList();
  }
}
