package slather.sim;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A 2016 player: {@code slather.NAME.Player}, with a constructor that takes no arguments. */
public interface Player {
  void init(double d, int t, int side_length);

  @Nullable Move play(
      Cell player_cell, byte memory, Set<Cell> nearby_cells, Set<Pherome> nearby_pheromes);
}
