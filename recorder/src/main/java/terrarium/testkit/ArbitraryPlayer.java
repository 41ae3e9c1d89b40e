package terrarium.testkit;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Rng;
import terrarium.game.Setup;
import terrarium.match.Controller;
import terrarium.match.DirectController;
import terrarium.match.Entrant;
import terrarium.player.Player;
import terrarium.player.Seat;

/**
 * Answers arbitrarily at first, and then every other time or so. The built-in {@code random} gives
 * the other answers, so that the match gets somewhere even if the rules refuse most nonsense.
 */
final class ArbitraryPlayer<V, A> implements Player<V, A> {
  private final Class<A> actionType;
  private final Player<V, A> sensible;
  private final Rng random;
  private final Runnable onArbitraryAction;
  private boolean hasAnswered;

  private ArbitraryPlayer(
      Class<A> actionType, Player<V, A> sensible, Rng random, Runnable onArbitraryAction) {
    this.actionType = actionType;
    this.sensible = sensible;
    this.random = random;
    this.onArbitraryAction = onArbitraryAction;
  }

  static Supplier<? extends Player<?, ?>> builtInRandom(Games games, Game<?, ?> game) {
    return games.builtIns(game).stream()
        .filter(builtIn -> builtIn.name().equals("random"))
        .findFirst()
        .orElseThrow(() -> new AssertionError("a game needs the built-in player random"))
        .factory();
  }

  static Entrant entrant(Games games, Game<?, ?> game, Runnable onArbitraryAction) {
    Supplier<? extends Player<?, ?>> sensible = builtInRandom(games, game);
    return new Entrant(
        "arbitrary",
        "arbitrary",
        Entrant.Origin.SUPPLIED,
        new Entrant.Launcher() {
          @Override
          public <V, A> Controller<V, A> launch(Game<V, A> played, Setup setup, Seat seat) {
            return new DirectController<>(
                () ->
                    new ArbitraryPlayer<>(
                        played.actionType(),
                        played.playerType().cast(sensible.get()),
                        setup.stream("arbitrary", seat.number()),
                        onArbitraryAction),
                seat);
          }

          @Override
          public boolean mayRemember() {
            return true;
          }
        });
  }

  @Override
  public void start(Seat seat) {
    sensible.start(seat);
  }

  @Override
  public @Nullable A act(V view) {
    if (hasAnswered && random.nextBoolean()) {
      return sensible.act(view);
    }
    hasAnswered = true;
    A action = ArbitraryActions.draw(actionType, random);
    onArbitraryAction.run();
    return action;
  }
}
