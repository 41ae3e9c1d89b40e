package terrarium.tournament.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.host.files.ScratchFolder;
import terrarium.play.MatchOrder;
import terrarium.play.MatchReport;
import terrarium.play.PooledMatches;
import terrarium.replay.Header;
import terrarium.replay.Overview;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/**
 * Plays a recorded match again in another JVM, to see whether its players do the same. They get the
 * recorded settings.
 */
public final class RepeatCheck {
  private RepeatCheck() {}

  /** The first seat and tick that differ, in a sentence; empty if none does. */
  public static Optional<String> differenceFrom(Path recorded, PooledMatches matches)
      throws IOException, InterruptedException {
    Header header = Overview.read(recorded).header();
    MatchOrder order =
        new MatchOrder(
            header.setup(),
            IntStream.range(0, Math.min(matches.roster().players().size(), header.setup().seats()))
                .mapToObj(seat -> new MatchOrder.Seat(seat, header.seats().get(seat).settings()))
                .toList());
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path again = scratch.path().resolve("again");
      return between(recorded, again, matches.withOtherHashes().record(order, true, again));
    }
  }

  static Optional<String> between(Path recorded, Path again, MatchReport second) {
    return second.outcome() != null
        ? firstDifference(recorded, again)
        : Optional.of("the second match could not be played: " + second.loss());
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
