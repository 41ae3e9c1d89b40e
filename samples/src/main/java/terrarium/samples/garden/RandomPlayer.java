package terrarium.samples.garden;

import java.util.Objects;
import terrarium.game.Rng;
import terrarium.games.garden.GardenView;
import terrarium.games.garden.Gardener;
import terrarium.games.garden.Layout;
import terrarium.games.garden.Plot;
import terrarium.player.Seat;

/** Tries random varieties at random places. */
final class RandomPlayer implements Gardener {
  private static final int TRIES = 1000;

  private Rng random = new Rng(0);

  @Override
  public void start(Seat seat) {
    random = seat.random();
  }

  @Override
  public Layout act(GardenView view) {
    Plot plot = new Plot(view.varieties());
    int choices =
        view.threeVarieties() ? Math.min(3, view.varieties().size()) : view.varieties().size();
    for (int tried = 0; tried < TRIES && !Objects.equals(view.plants(), plot.count()); tried++) {
      int variety =
          view.allVarieties() && plot.count() < choices ? plot.count() : random.nextInt(choices);
      plot.plant(PlotEdits.anywhere(variety, random));
    }
    return plot.layout();
  }
}
