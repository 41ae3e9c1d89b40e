package terrarium.rerun;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.game.Sha256;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.Notebook;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Playback;
import terrarium.replay.Replay;

/**
 * A match that is its parent's up to a tick, and then goes its own way. Record it while the parent
 * is open.
 */
public record Fork(Match match, Header header, NoteSource notes) {

  public static Fork of(Replay parent, int tick, SeatAssignment assignment, Games games) {
    Game<?, ?> game = Rerun.gameOf(parent, games);
    Setup setup = Rerun.setupOf(parent, game);
    Optional<String> problem =
        assignment
            .misfit(parent.header())
            .or(() -> assignment.unusedPlayer(List.of(parent.header())));
    if (problem.isPresent()) {
      throw new InputException(parent.path() + ": " + problem.get());
    }
    requireHonestUpTo(tick, parent, game, setup, games);
    SeatAssignment.Seats assigned = assignment.assign(game, parent.header());
    assignment.requireSettingsFit(List.of(assigned));
    requirePlayers(parent, game, assigned);
    Match match =
        Match.following(
            Rerun.script(parent.stored(), tick, assigned.replaced()),
            game,
            setup,
            assigned.entrants());
    Header header =
        Header.of(match)
            .withParent(
                new Header.Parent(
                    parent.path().getFileName().toString(),
                    Sha256.of(parent.path()),
                    tick,
                    IntStream.range(0, setup.seats())
                        .boxed()
                        .flatMap(seat -> parent.header().holdersOf(seat).stream())
                        .toList()));
    return new Fork(match, header, notesOf(parent, tick, match, assigned));
  }

  /**
   * A replay's own match with today's engine and players, to take its place. It keeps the remarks,
   * and whatever the replay shares with a parent of its own.
   *
   * @param newestRules whether to leave the recorded rules version, even if it can still be run
   */
  public static Fork again(
      Replay old, Game<?, ?> game, SeatAssignment.Seats assigned, boolean newestRules) {
    Header header = old.header();
    Setup stored = header.setup();
    Setup setup =
        Setup.of(game, stored.settings().checkedFor(game), stored.seed(), header.seats().size())
            .withSecretSeed(stored.secretSeed())
            .withRulesVersion(
                !newestRules && game.canRun(stored.rulesVersion())
                    ? stored.rulesVersion()
                    : game.rulesVersion());
    int shared = header.parent() == null ? 0 : header.parent().tick();
    Match match =
        Match.following(
            Rerun.script(old.stored(), shared, assigned.replaced()),
            game,
            setup,
            assigned.entrants());
    List<Header.SeatLabel> labels =
        IntStream.range(0, setup.seats())
            .mapToObj(
                seat ->
                    (assigned.replaced().contains(seat) ? Header.of(match) : header)
                        .seats()
                        .get(seat))
            .toList();
    return new Fork(
        match,
        new Header(setup, labels, match.world().schema(), header.thin(), header.parent())
            .withRemarks(header.remarks()),
        notesOf(old, shared, match, assigned));
  }

  /** The parent's notes up to the fork, and afterwards for the seats that repeat it. */
  private static NoteSource notesOf(
      Replay parent, int lastSharedTick, Match match, SeatAssignment.Seats assigned) {
    NoteSource inherited = parent.notes();
    return (seat, throughTick) -> {
      boolean repeats = assigned.entrants().get(seat).origin() == Entrant.Origin.REPEATED;
      List<Notebook.Entry> old =
          inherited.take(seat, repeats ? throughTick : Math.min(throughTick, lastSharedTick));
      return Stream.concat(old.stream(), match.notebook(seat).drain(throughTick).stream()).toList();
    };
  }

  public static void requirePlayers(Replay replay, Game<?, ?> game, SeatAssignment.Seats assigned) {
    if (!assigned.repeaters().isEmpty() && !game.actionsOutliveDivergence()) {
      throw new InputException(
          replay.path()
              + ": in "
              + game.name()
              + " recorded actions mean nothing once a match diverges; give a player for every seat with -p or --seat");
    }
  }

  private static void requireHonestUpTo(
      int tick, Replay parent, Game<?, ?> game, Setup setup, Games games) {
    int last = parent.lastTickBeforeAnyGap();
    if (tick < 0 || tick > last) {
      throw new InputException(
          parent.path() + ": --at must be from 0 to " + last + ", not " + tick);
    }
    Playback recording = Rerun.playback(parent, games);
    Lockstep again =
        new Lockstep(parent, recording, Rerun.withoutPlayers(parent, game, setup, recording));
    while (recording.next() && recording.world().tick() <= tick) {
      Difference difference = again.follow();
      if (difference != null) {
        throw new InputException(
            parent.path()
                + ": it does not verify, so it cannot be forked: "
                + difference.describe("the file", "a re-run"));
      }
    }
  }
}
