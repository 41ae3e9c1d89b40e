package terrarium.testkit;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.match.Match;
import terrarium.player.BuiltIn;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;
import terrarium.rerun.Diff;
import terrarium.rerun.Difference;
import terrarium.rerun.Fork;
import terrarium.rerun.SeatAssignment;
import terrarium.rerun.Verdict;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Table;

/**
 * What Terrarium needs of any game, as JUnit tests. Extend it in a test class, and pass it the
 * game's name. Its matches are between the built-in players, with their {@link
 * terrarium.player.BuiltInPlayers#trial trial} parameters.
 */
public abstract class GameContract {
  private final Games games = Games.installed();
  private final Game<?, ?> game;

  @SuppressWarnings("NullAway.Init") // JUnit sets it.
  @TempDir
  Path folder;

  protected GameContract(String gameName) {
    game = games.named(gameName);
  }

  @Test
  public void everyBuiltInPlaysAMatchThatVerifiesWithoutAFault() throws IOException {
    List<String> names = games.builtIns(game).stream().map(BuiltIn::name).toList();
    assertTrue(
        names.containsAll(List.of("random", "champion")),
        "a game needs the built-in players random and champion, and has " + names);
    for (String name : names) {
      Path file = record(name, 7, false);
      assertVerifies(file);
      assertEquals(0, outcomeOf(file).faults(), "the faults of " + name);
    }
  }

  @Test
  public void theSeedAloneDecidesTheBytes() throws IOException {
    Path first = record("random", 1, false);
    Path again = record("random", 1, false);
    assertSameMatch(
        first, again, "one seed gave two matches; use no clock, static state or hash order");
    assertEquals(-1, Files.mismatch(first, again), "the first byte that differs");
    assertTrue(
        difference(first, record("random", 2, false)).isPresent(),
        "two seeds gave one match; take randomness from setup.stream and seat.random");
  }

  @Test
  public void aThinReplayHoldsTheSameMatch() throws IOException {
    Path thin = record("random", 3, true);
    assertSameMatch(
        thin,
        record("random", 3, false),
        "the actions alone gave another match; keep no static state, and play only from world.actions()");
    assertVerifies(thin);
  }

  @Test
  public void aForkAtTheStartIsTheNewPlayersOwnMatch() throws IOException {
    Path parent = record("champion", 4, false);
    Path forked = fork(parent, 0, "champion=random");
    assertSameMatch(forked, record("random", 4, false), "the fork is not the new player's match");
    assertTrue(
        difference(parent, forked).isPresent(),
        "random plays just as champion does; do the rules use the actions?");
  }

  @Test
  public void aForkHalfWaySharesItsParentsTicksAndThenAsksTheNewPlayer() throws IOException {
    Path parent = record("champion", 4, false);
    int tick = outcomeOf(parent).lastTick() / 2;
    Path forked = fork(parent, tick, "champion=random");
    assertVerifies(forked);
    assertEquals(0, outcomeOf(forked).faults(), "the faults of the fork");
    Optional<Difference> first = difference(parent, forked);
    assertTrue(
        first.isEmpty() || first.get().tick() > tick,
        "the fork differs from its parent before it began");
    assertTrue(
        first.isPresent() || !hasActionsAfter(parent, tick), "the new player changed nothing");
  }

  @Test
  public void aNudgeToAnyKindIsCaughtAtItsTick() throws IOException {
    Path honest = record("random", 5, false);
    int tick = outcomeOf(honest).lastTick() / 2;
    for (Kind kind : Overview.read(honest).header().schema().kinds().stream().skip(1).toList()) {
      Path forged =
          Forger.forge(
              honest,
              folder.resolve("forged"),
              header -> header,
              tick,
              world -> nudge(world.table(kind)));
      assertEquals(
          Optional.of(tick),
          Forger.verify(forged).firstBadTick(),
          "the tick at which a changed " + kind.name() + " is noticed");
    }
  }

  /** Changes a number if there is one, and otherwise whether an entity is there. */
  private static void nudge(Table table) {
    OptionalInt id = IntStream.range(0, table.idLimit()).filter(table::has).findFirst();
    Optional<Field> number =
        table.kind().fields().stream()
            .filter(field -> field.type() == Field.Type.NUMBER)
            .findFirst();
    if (id.isEmpty()) {
      table.add(0);
    } else if (number.isEmpty()) {
      table.remove(id.getAsInt());
    } else {
      table.column(number.get()).add(id.getAsInt(), 1);
    }
  }

  private Path record(String player, long seed, boolean thin) throws IOException {
    Setup setup = Setup.of(game, games.trial(game), seed, 1);
    try (Match match =
        Match.start(game, setup, new Host(games).resolveAll(game, List.of(player)))) {
      return save(match, Header.of(match).asThin(thin), NoteSource.of(match));
    }
  }

  private Path fork(Path file, int tick, String seats) throws IOException {
    try (Replay parent = Replay.open(file)) {
      Fork fork =
          Fork.of(
              parent,
              tick,
              new SeatAssignment(games, new Host(games), List.of(seats), List.of()),
              games);
      try (Match match = fork.match()) {
        return save(match, fork.header(), fork.notes());
      }
    }
  }

  private Path save(Match match, Header header, NoteSource notes) throws IOException {
    Path file = Files.createTempFile(folder, game.name(), Replay.SUFFIX);
    try (OutputStream out = Files.newOutputStream(file)) {
      assertEquals(
          null, ReplayWriter.record(match, header, notes, out).violation(), "the broken invariant");
    }
    return file;
  }

  private static Outcome outcomeOf(Path file) {
    return requireNonNull(Overview.read(file).outcome());
  }

  private static boolean hasActionsAfter(Path file, int tick) {
    try (Replay replay = Replay.open(file)) {
      for (Playback playback = replay.stored(); playback.next(); ) {
        if (playback.world().tick() > tick && playback.world().actions().count() > 0) {
          return true;
        }
      }
      return false;
    }
  }

  private Optional<Difference> difference(Path first, Path second) {
    try (Replay one = Replay.open(first);
        Replay other = Replay.open(second)) {
      return Diff.between(one, other, games);
    }
  }

  private void assertSameMatch(Path first, Path second, String otherwise) {
    Optional<Difference> difference = difference(first, second);
    assertTrue(
        difference.isEmpty(),
        () -> otherwise + ": " + difference.orElseThrow().describe("one", "the other"));
  }

  private static void assertVerifies(Path file) {
    Verdict verdict = Forger.verify(file);
    assertTrue(verdict.isProven(), () -> "a match does not verify: " + verdict);
  }
}
