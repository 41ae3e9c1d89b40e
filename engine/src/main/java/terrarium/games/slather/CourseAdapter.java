package terrarium.games.slather;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import slather.sim.Cell;
import slather.sim.Move;
import slather.sim.Pherome;
import slather.sim.Player;
import slather.sim.Point;
import terrarium.player.Adapter;

/**
 * Runs players of the 2016 course interface. It stands here because they are told their cell's
 * place, and no one else is.
 */
public final class CourseAdapter implements Adapter {
  @Override
  public String game() {
    return "slather";
  }

  @Override
  public Class<?> foreignType() {
    return Player.class;
  }

  @Override
  public SlatherPlayer adapt(Object foreign) {
    return new CoursePlayer((Player) foreign);
  }

  private static final class CoursePlayer implements SlatherPlayer {
    private final Player player;
    private boolean initialised;

    CoursePlayer(Player player) {
      this.player = player;
    }

    @Override
    public @Nullable SlatherAction act(SlatherView view) {
      if (!initialised) {
        initialised = true;
        player.init(view.sight(), view.pheromoneTurns(), Slather.SIDE_UM / Slather.UM_PER_MM);
      }
      Sightings<?> origin = (Sightings<?>) view.cells();
      Set<Cell> cells =
          setOf(
              origin,
              (dx, dy, diameterNm, species) ->
                  new Cell(place(origin, dx, dy), species, diameterNm / Slather.NM_PER_MM));
      Set<Pherome> points =
          setOf(
              (Sightings<?>) view.pheromones(),
              (dx, dy, diameterNm, species) ->
                  new Pherome(place(origin, dx, dy), species, view.pheromoneTurns()));
      Move move =
          player.play(
              new Cell(place(origin, 0, 0), view.species(), view.diameter()),
              (byte) view.memory(),
              cells,
              points);
      if (move == null) {
        return null;
      }
      return move.reproduce
          ? SlatherAction.split(move.memory, move.daughter_memory)
          : SlatherAction.move(move.vector.x, move.vector.y, move.memory);
    }

    private static <T> Set<T> setOf(Sightings<?> seen, Sightings.Unpacker<T> form) {
      Set<T> set = new LinkedHashSet<>(2 * seen.size());
      for (int i = 0; i < seen.size(); i++) {
        set.add(seen.get(i, form));
      }
      return set;
    }

    private static Point place(Sightings<?> origin, int dxUm, int dyUm) {
      return new Point(
          Sightings.inMm(Torus.wrap(origin.originX + dxUm)),
          Sightings.inMm(Torus.wrap(origin.originY + dyUm)));
    }
  }
}
