package terrarium.testkit;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.player.BuiltIn;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.rerun.Diff;
import terrarium.rerun.Difference;
import terrarium.rerun.Fork;
import terrarium.rerun.SeatAssignment;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Table;

/**
 * What Terrarium needs of any game, as JUnit tests. Extend it in a test class, and pass it the
 * game's name. Its matches are between the built-in players or {@link ArbitraryActions arbitrary
 * ones}, with the {@link terrarium.player.BuiltInPlayers#trial trial} parameters. A match that
 * fails is saved in {@code target/failures}.
 */
public abstract class GameContract {
  private static final int MAX_ARBITRARY_MATCHES = 20;
  private static final int ENOUGH_ARBITRARY_ACTIONS = 3000;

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
      RecordedMatch match = record(name, 7, false);
      match.requireProven(games);
      match.requireNoFault();
    }
  }

  @Test
  public void arbitraryActionsBreakNoInvariantAndVerify() throws IOException {
    AtomicInteger actions = new AtomicInteger();
    List<Entrant> arbitrary =
        List.of(ArbitraryPlayer.entrant(games, game, actions::incrementAndGet));
    for (int seed = 1;
        seed <= MAX_ARBITRARY_MATCHES && actions.get() < ENOUGH_ARBITRARY_ACTIONS;
        seed++) {
      record(arbitrary, seed, false).requireProven(games);
    }
    assumeTrue(actions.get() > 0, "no arbitrary " + game.actionType().getName() + " can be made");
  }

  /**
   * Verifies the replays in the folder {@code golden}. If none is of today's rules version, it
   * records some and is skipped; but where the variable {@code CI} is set, it fails.
   */
  @Test
  public void theRulesAreThoseOfTheGoldenReplays() throws IOException {
    GoldenReplays golden = new GoldenReplays(games, game, GoldenReplays.FOLDER);
    if (!golden.verify()) {
      String missing =
          "version " + game.rulesVersion() + " of " + game.name() + " had no golden replay";
      assertTrue(
          System.getenv("CI") == null,
          missing + "; run 'mvn test' where CI is not set, and commit what it adds to golden/");
      String recorded = missing + "; commit the new " + golden.record();
      // Maven does not print why a test was skipped.
      System.err.println(recorded);
      abort(recorded);
    }
  }

  @Test
  public void theSeedAloneDecidesTheBytes() throws IOException {
    RecordedMatch first = record("random", 1, false);
    RecordedMatch again = record("random", 1, false);
    requireSameMatch(
        first, again, "one seed gave two matches; use no clock, static state or hash order");
    long mismatch = Files.mismatch(first.file(), again.file());
    first.require(mismatch == -1, "one seed gave two files, which differ at byte " + mismatch);
    first.require(
        difference(first, record("random", 2, false)).isPresent(),
        "two seeds gave one match; take randomness from setup.stream and seat.random");
  }

  @Test
  public void aThinReplayHoldsTheSameMatch() throws IOException {
    RecordedMatch thin = record("random", 3, true);
    requireSameMatch(
        record("random", 3, false),
        thin,
        "the actions alone gave another match; keep no static state, and play only from world.actions()");
    thin.requireProven(games);
  }

  @Test
  public void aForkAtTheStartIsTheNewPlayersOwnMatch() throws IOException {
    RecordedMatch parent = record("champion", 4, false);
    RecordedMatch forked = fork(parent, 0, "champion=random");
    requireSameMatch(forked, record("random", 4, false), "the fork is not the new player's match");
    forked.require(
        difference(parent, forked).isPresent(),
        "random plays just as champion does; do the rules use the actions?");
  }

  @Test
  public void aForkHalfWaySharesItsParentsTicksAndThenAsksTheNewPlayer() throws IOException {
    RecordedMatch parent = record("champion", 4, false);
    int tick = parent.outcome().lastTick() / 2;
    RecordedMatch forked = fork(parent, tick, "champion=random");
    forked.requireProven(games);
    forked.requireNoFault();
    Optional<Difference> first = difference(parent, forked);
    forked.require(
        first.isEmpty() || first.get().tick() > tick,
        "the fork differs from its parent before it began");
    forked.require(
        first.isPresent() || !hasActionsAfter(parent.file(), tick),
        "the new player changed nothing");
  }

  @Test
  public void aNudgeToAnyKindIsCaughtAtItsTick() throws IOException {
    RecordedMatch honest = record("random", 5, false);
    int tick = honest.outcome().lastTick() / 2;
    for (Kind kind : honest.header().schema().kinds().stream().skip(1).toList()) {
      Path forged =
          Forger.forge(
              honest.file(),
              folder.resolve("forged"),
              header -> header,
              tick,
              world -> nudge(world.table(kind)));
      honest.require(
          Forger.verify(forged).firstBadTick().equals(Optional.of(tick)),
          "a " + kind.name() + " that is changed at tick " + tick + " is not noticed at that tick");
    }
  }

  /** It is skipped for a game without {@link Game#simulate}. */
  @Test
  public void aSimulationFollowsFromItsViewsAndSeedAndACopyGoesItsOwnWay() {
    LookAheadCheck<?, ?> check = new LookAheadCheck<>(games, game);
    assumeTrue(check.gameHasLookAhead(), game.name() + " has no look-ahead");
    check.requireAFutureThatFollowsFromTheViewsAndTheSeed();
    check.requireCopiesThatGoTheirOwnWay();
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

  private RecordedMatch record(String player, long seed, boolean thin) throws IOException {
    return record(new Host(games).resolveAll(game, List.of(player)), seed, thin);
  }

  private RecordedMatch record(List<Entrant> players, long seed, boolean thin) throws IOException {
    Match match = Match.start(game, Setup.of(game, games.trial(game), seed, 1), players);
    return save(match, Header.of(match).asThin(thin), NoteSource.of(match));
  }

  private RecordedMatch fork(RecordedMatch match, int tick, String seats) throws IOException {
    try (Replay parent = Replay.open(match.file())) {
      Fork fork =
          Fork.of(
              parent,
              tick,
              new SeatAssignment(games, new Host(games), List.of(seats), List.of()),
              games);
      return save(fork.match(), fork.header(), fork.notes());
    }
  }

  private RecordedMatch save(Match match, Header header, NoteSource notes) throws IOException {
    Path file = Files.createTempFile(folder, game.name(), Replay.SUFFIX);
    return RecordedMatch.of(match, header, notes, file, world -> {});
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

  private Optional<Difference> difference(RecordedMatch first, RecordedMatch second) {
    try (Replay one = Replay.open(first.file());
        Replay other = Replay.open(second.file())) {
      return Diff.between(one, other, games);
    } catch (InputException e) {
      throw first.failure("its actions cannot be played again: " + e.getMessage(), e);
    }
  }

  private void requireSameMatch(RecordedMatch first, RecordedMatch second, String otherwise) {
    Optional<String> difference =
        difference(first, second).map(found -> found.describe("one", "the other"));
    first.require(difference.isEmpty(), otherwise + ": " + difference.orElse(""));
  }
}
