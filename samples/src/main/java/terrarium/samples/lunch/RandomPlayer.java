package terrarium.samples.lunch;

import java.util.List;
import terrarium.game.Rng;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.Point;
import terrarium.player.Seat;

/** Does one random, legal thing for a random while. */
final class RandomPlayer implements LunchPlayer {
  private static final int LONGEST_WHIM_TICKS = 40;

  private Rng random = new Rng(0);
  private LunchAction whim = LunchAction.WAIT;
  private int whimEnds;

  @Override
  public void start(Seat seat) {
    random = seat.random();
  }

  @Override
  public LunchAction act(LunchView view) {
    LunchView.Bag bag = view.bag();
    if (bag.timer() > 0) {
      return LunchAction.WAIT;
    }
    if (view.tick() < whimEnds && (whim.type() != LunchAction.Type.EAT || bag.held() != null)) {
      return whim;
    }
    whimEnds = 0;
    int roll = random.nextInt(4);
    if (roll == 0) {
      return keepDoing(LunchAction.moveTo(new Point(coordinate(), coordinate())), view);
    }
    if (bag.held() != null) {
      return roll == 1 ? LunchAction.PUT_BACK : keepDoing(LunchAction.EAT, view);
    }
    List<Item> items = List.copyOf(bag.secondsLeft().keySet());
    return items.isEmpty()
        ? LunchAction.WAIT
        : LunchAction.takeOut(items.get(random.nextInt(items.size())));
  }

  private LunchAction keepDoing(LunchAction action, LunchView view) {
    whim = action;
    whimEnds = view.tick() + 1 + random.nextInt(LONGEST_WHIM_TICKS);
    return action;
  }

  private double coordinate() {
    return (2 * random.nextDouble() - 1) * Metres.EDGE;
  }
}
