package terrarium.analysis.pictures;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import terrarium.analysis.PlayedMatch;
import terrarium.analysis.pictures.LayerCounts.Place;
import terrarium.world.Field;

/** One layer, added up over a tournament for everyone and for each player. */
final class LayerTotals {
  static final int EVERYONE = -1;

  /** How many matches a cell or a period lists. Entities fill far more cells than events do. */
  private static final int LISTED_FOR_EVENTS = 30;

  private static final int LISTED_FOR_ENTITIES = 10;

  record Answer(List<Cell> cells, List<Period> periods) {}

  record Cell(long column, long row, @JsonUnwrapped Bin.Totals totals) {}

  record Period(long period, @JsonUnwrapped Bin.Totals totals) {}

  private record Key(int player, long column, long row) {}

  final Layer layer;
  private final Extent grid;
  private final Map<Key, Bin> cells = new HashMap<>();
  private final Map<Key, Bin> periods = new HashMap<>();

  LayerTotals(Layer layer, Extent grid) {
    this.layer = layer;
    this.grid = grid;
  }

  /** Adds a match, which was counted on a grid of its own. */
  void add(PlayedMatch match, Extent own, LayerCounts counts) {
    int levels = grid.level() - own.level();
    int periodsInOne = grid.period() / own.period();
    add(match, counts.cells, place -> place.coarser(levels), cells);
    add(
        match,
        counts.periods,
        place -> new Place(place.seat(), place.column() / periodsInOne, 0),
        periods);
  }

  private void add(
      PlayedMatch match,
      Map<Place, Tally> tallies,
      UnaryOperator<Place> onGrid,
      Map<Key, Bin> bins) {
    // What the game gives to no seat counts for each player in whose match it is.
    List<Integer> ofNobody = layer.owned() ? List.of() : match.players();
    Map<Key, Tally> joined = new HashMap<>();
    tallies.forEach(
        (fine, tally) -> {
          Place place = onGrid.apply(fine);
          joined.merge(new Key(EVERYONE, place.column(), place.row()), tally, Tally::plus);
          for (int player :
              place.seat() == Field.NONE ? ofNobody : List.of(match.playerIn(place.seat()))) {
            joined.merge(new Key(player, place.column(), place.row()), tally, Tally::plus);
          }
        });
    int listed = layer.event() ? LISTED_FOR_EVENTS : LISTED_FOR_ENTITIES;
    synchronized (this) {
      joined.forEach(
          (key, tally) ->
              bins.computeIfAbsent(key, unseen -> new Bin(listed)).add(match.number(), tally));
    }
  }

  synchronized Answer describe(int player) {
    return new Answer(
        describe(cells, player, (key, totals) -> new Cell(key.column(), key.row(), totals)),
        describe(periods, player, (key, totals) -> new Period(key.column(), totals)));
  }

  private static <T> List<T> describe(
      Map<Key, Bin> bins, int player, BiFunction<Key, Bin.Totals, T> placed) {
    return bins.entrySet().stream()
        .filter(bin -> bin.getKey().player() == player)
        .sorted(
            Map.Entry.comparingByKey(
                Comparator.comparingLong(Key::row).thenComparingLong(Key::column)))
        .map(bin -> placed.apply(bin.getKey(), bin.getValue().totals()))
        .toList();
  }
}
