package terrarium.games.slather;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import terrarium.match.Chain;
import terrarium.world.Column;
import terrarium.world.World;

/**
 * The cells of a match as plain values, with the trails and the populations that the rule book
 * gives them. It uses none of the engine's code or numbers.
 */
final class DishModel {
  /** A cell, or with no diameter a pheromone. */
  record Disc(int xUm, int yUm, long diameterNm, int species) {
    int dxFrom(Disc other) {
      return Math.floorMod(xUm - other.xUm + 50_000, 100_000) - 50_000;
    }

    int dyFrom(Disc other) {
      return Math.floorMod(yUm - other.yUm + 50_000, 100_000) - 50_000;
    }

    long squaredUmTo(Disc other) {
      return (long) dxFrom(other) * dxFrom(other) + (long) dyFrom(other) * dyFrom(other);
    }

    boolean overlaps(Disc other) {
      long bothNm = diameterNm + other.diameterNm;
      return 4_000_000 * squaredUmTo(other) < bothNm * bothNm;
    }
  }

  List<Disc> before;
  List<Disc> now;
  final int[] populations;
  private final List<Chain<SlatherAction>> chains;
  private final int pheromoneTurns;
  private final World world;
  private final Deque<List<Disc>> laidByTurn = new ArrayDeque<>();

  DishModel(List<Chain<SlatherAction>> chains, int pheromoneTurns, World world) {
    this.chains = chains;
    this.pheromoneTurns = pheromoneTurns;
    this.world = world;
    now = cells();
    populations = new int[chains.size()];
    now.forEach(cell -> populations[cell.species()]++);
  }

  /** Follows the turn that the match has just played. */
  void turn() {
    before = now;
    now = cells();
    List<Disc> laid = new ArrayList<>();
    for (int id = 0; id < before.size(); id++) {
      Disc cell = now.get(id);
      if (splits(id)) {
        populations[cell.species()]++;
      } else {
        laid.add(new Disc(cell.xUm(), cell.yUm(), 0, cell.species()));
      }
    }
    laidByTurn.addLast(laid);
    if (laidByTurn.size() > pheromoneTurns + 1) {
      laidByTurn.removeFirst();
    }
  }

  SlatherAction actionOf(int cell) {
    return chains.get(before.get(cell).species()).at(world.tick());
  }

  boolean splits(int cell) {
    return actionOf(cell).type() == SlatherAction.Type.SPLIT
        && before.get(cell).diameterNm() == 2_000_000;
  }

  /** Whether the cell stayed, or took the step that it asked for, shortened to 1 mm. */
  boolean steppedAsAsked(int cell) {
    Disc from = before.get(cell);
    Disc to = now.get(cell);
    SlatherAction.Step step = actionOf(cell).step();
    if (step == null || to.squaredUmTo(from) == 0) {
      return to.squaredUmTo(from) == 0;
    }
    double umPerMm = 1000 / Math.max(1, Math.hypot(step.dx(), step.dy()));
    return to.squaredUmTo(from) <= 1000 * 1000
        && Math.abs(to.dxFrom(from) - step.dx() * umPerMm) <= 1
        && Math.abs(to.dyFrom(from) - step.dy() * umPerMm) <= 1;
  }

  boolean grewAsAllowed(int cell) {
    long was = before.get(cell).diameterNm();
    long is = now.get(cell).diameterNm();
    return splits(cell) ? is == 1_000_000 : is >= was && is <= Math.min(2_000_000, was * 101 / 100);
  }

  boolean hasRoom(int id) {
    Disc cell = now.get(id);
    return now.subList(0, id).stream().noneMatch(cell::overlaps)
        && laidByTurn.stream()
            .flatMap(List::stream)
            .noneMatch(point -> point.species() != cell.species() && point.overlaps(cell));
  }

  private List<Disc> cells() {
    PositionColumns cells = new PositionColumns(world, SlatherSchema.CELL);
    Column diameter = cells.table.column(SlatherSchema.DIAMETER);
    return IntStream.range(0, cells.table.idLimit())
        .mapToObj(
            id ->
                new Disc(cells.x.get(id), cells.y.get(id), diameter.get(id), cells.species.get(id)))
        .toList();
  }
}
