package terrarium.match;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Rules;
import terrarium.game.Setup;
import terrarium.world.World;

/** A match in progress, played one tick at a time, with its invariants checked at each. */
public final class Match implements AutoCloseable {
  private final Game<?, ?> game;
  private final List<Entrant> entrants;
  private final MatchArena<?, ?> arena;
  private final Rules rules;
  private final InvariantChecker checker;
  private @Nullable Violation violation;

  private <V, A> Match(
      Game<V, A> game, Setup setup, List<Entrant> listed, @Nullable RecordedDecisions script) {
    this.game = game;
    entrants =
        IntStream.range(0, setup.seats())
            .mapToObj(seat -> listed.get(seat % listed.size()))
            .toList();
    MatchArena<V, A> arena = new MatchArena<>(game, setup, entrants, script);
    this.arena = arena;
    try {
      rules = game.start(arena);
    } catch (RuntimeException e) {
      // Seats' processes have been started ahead.
      arena.close();
      throw e;
    }
    checker = new InvariantChecker(game, setup, arena.world());
    violation = checker.check(rules.isOver());
  }

  /** A match at tick 0. A list with fewer entrants than seats repeats. */
  public static Match start(Game<?, ?> game, Setup setup, List<Entrant> entrants) {
    return new Match(game, setup, entrants, null);
  }

  /** A match at tick 0 that takes some or all of its decisions from a recording. */
  public static Match following(
      RecordedDecisions script, Game<?, ?> game, Setup setup, List<Entrant> entrants) {
    return new Match(game, setup, entrants, script);
  }

  public Game<?, ?> game() {
    return game;
  }

  public Setup setup() {
    return arena.setup();
  }

  /** One for each seat. */
  public List<Entrant> entrants() {
    return entrants;
  }

  public World world() {
    return arena.world();
  }

  /** So far, by seat; null for a seat that has none. */
  public List<@Nullable Integer> scores() {
    return arena.scores();
  }

  public Notebook notebook(int seat) {
    return arena.notebook(seat);
  }

  /** Empty for a seat that has no time bank, as a built-in player's has not. */
  public Optional<TimeUsed> timeUsed(int seat) {
    return Optional.ofNullable(arena.timeUsed(seat));
  }

  List<String> settingsRead(int seat) {
    return arena.settingsRead(seat);
  }

  /** The broken invariant that stopped the match, if one did. */
  public Optional<Violation> violation() {
    return Optional.ofNullable(violation);
  }

  public boolean isOver() {
    return violation != null || rules.isOver();
  }

  /** Plays and checks the next tick. After the last, the players are told the result. */
  public void advance() {
    arena.beginTick();
    rules.tick();
    arena.endTick();
    violation = checker.check(rules.isOver());
    if (violation == null && rules.isOver()) {
      arena.tellResult();
    }
  }

  /** Plays to the end without recording, and returns the last state. */
  public World finish() {
    while (!isOver()) {
      advance();
    }
    return world();
  }

  @Override
  public void close() {
    arena.close();
  }
}
