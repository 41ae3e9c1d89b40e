package terrarium.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.match.Controller;
import terrarium.match.DirectController;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.player.Player;
import terrarium.player.Seat;
import terrarium.player.Simulation;

/** Tries a game's look-ahead from the first seat's views in a match between random players. */
final class LookAheadCheck<V, A> {
  private static final int MAX_DECISIONS = 400;
  private static final int MOMENTS = 20;
  private static final int STEPS = 30;

  private final Game<V, A> game;
  private final List<V> views = new ArrayList<>();
  private final List<@Nullable A> actions = new ArrayList<>();

  LookAheadCheck(Games games, Game<V, A> game) {
    this.game = game;
    Setup setup = Setup.of(game, games.trial(game), 6, 1);
    Supplier<? extends Player<?, ?>> random = ArbitraryPlayer.builtInRandom(games, game);
    Entrant watched =
        new Entrant(
            "random",
            "random",
            Entrant.Origin.SUPPLIED,
            new Entrant.Launcher() {
              @Override
              @SuppressWarnings("unchecked") // The match is of this game.
              public <W, B> Controller<W, B> launch(Game<W, B> played, Setup same, Seat seat) {
                return (Controller<W, B>)
                    new DirectController<>(
                        () -> new Watched(game.playerType().cast(random.get())), seat);
              }

              @Override
              public boolean mayRemember() {
                return true;
              }
            });
    try (Match match = Match.start(game, setup, List.of(watched))) {
      while (!match.isOver()
          && views.size() < MAX_DECISIONS
          && (views.isEmpty() || gameHasLookAhead())) {
        match.advance();
      }
    }
    assertFalse(views.isEmpty(), "the first seat's random player gave no answer in a whole match");
  }

  boolean gameHasLookAhead() {
    return game.simulate(views.get(0), null, 0).isPresent();
  }

  void requireAFutureThatFollowsFromTheViewsAndTheSeed() {
    for (int moment : moments()) {
      assertEquals(
          views.get(moment),
          simulate(moment).view(),
          "a simulation must start with the view that it was made from");
      assertEquals(
          play(simulate(moment), moment),
          play(simulate(moment), moment),
          "one seed gave two futures; take randomness from setup.stream, and keep no static state");
    }
  }

  void requireCopiesThatGoTheirOwnWay() {
    for (int moment : moments()) {
      Simulation<V, A> original = simulate(moment);
      Simulation<V, A> untouched = simulate(moment);
      original.step(actions.get(moment));
      untouched.step(actions.get(moment));
      List<Object> expected = play(untouched, moment + 1);
      List<Object> ofCopy = play(original.copy(), moment + 1);
      assertEquals(
          expected,
          play(original, moment + 1),
          "playing a copy changed its original; copyIn must share nothing that changes");
      assertEquals(
          expected,
          ofCopy,
          "a copy has another future; copyIn must copy all that the rules keep outside the world");
    }
  }

  private int[] moments() {
    return IntStream.range(0, MOMENTS).map(i -> i * views.size() / MOMENTS).distinct().toArray();
  }

  private Simulation<V, A> simulate(int moment) {
    return game.simulate(views.get(moment), moment == 0 ? null : views.get(moment - 1), moment)
        .orElseThrow();
  }

  /** All that a player can learn, as it repeats the match's actions from a moment on. */
  private List<Object> play(Simulation<V, A> future, int moment) {
    List<Object> seen = new ArrayList<>(List.of(future.view(), future.events()));
    for (int step = 0; step < STEPS && !future.isOver(); step++) {
      future.step(actions.get((moment + step) % actions.size()));
      seen.addAll(List.of(future.view(), future.events()));
    }
    return seen;
  }

  private final class Watched implements Player<V, A> {
    private final Player<V, A> player;
    private boolean isFirstSeat;

    Watched(Player<V, A> player) {
      this.player = player;
    }

    @Override
    public void start(Seat seat) {
      isFirstSeat = seat.number() == 0;
      player.start(seat);
    }

    @Override
    public @Nullable A act(V view) {
      A action = player.act(view);
      if (isFirstSeat) {
        views.add(view);
        actions.add(action);
      }
      return action;
    }
  }
}
