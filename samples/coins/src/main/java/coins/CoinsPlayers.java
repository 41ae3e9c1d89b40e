package coins;

import java.util.List;
import terrarium.game.Rng;
import terrarium.player.BuiltIn;
import terrarium.player.BuiltInPlayers;
import terrarium.player.Seat;

/** The built-in players of Coins. */
public final class CoinsPlayers implements BuiltInPlayers {
  @Override
  public String game() {
    return "coins";
  }

  @Override
  public List<BuiltIn> players() {
    Runner direct =
        view -> new Runner.Step(view.coin().x() - view.me().x(), view.coin().y() - view.me().y());
    return List.of(
        new BuiltIn("random", "Staggers", Staggerer::new),
        new BuiltIn("champion", "Goes straight for the coin", () -> direct));
  }

  private static final class Staggerer implements Runner {
    private Rng random = new Rng(0);

    @Override
    public void start(Seat seat) {
      random = seat.random();
    }

    @Override
    public Step act(View view) {
      return new Step(random.nextInt(-1, 2), random.nextInt(-1, 2));
    }
  }
}
