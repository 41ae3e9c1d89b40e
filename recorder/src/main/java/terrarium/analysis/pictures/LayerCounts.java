package terrarium.analysis.pictures;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terrarium.world.Field;

/** One layer of one match, counted by seat and cell, and by seat and period. */
final class LayerCounts {
  /** The seat is {@link Field#NONE} for what is nobody's. A period is a column, in row 0. */
  record Place(int seat, long column, long row) {
    Place coarser(int levels) {
      int shift = Math.min(levels, Long.SIZE - 1);
      return new Place(seat, column >> shift, row >> shift);
    }
  }

  private static final int PLACE_BYTES = Integer.BYTES + 2 * Long.BYTES;

  final Map<Place, Tally> cells = new HashMap<>();
  final Map<Place, Tally> periods = new HashMap<>();

  /** Joins cells into ones that are 2 to this power as wide. */
  void coarsen(int levels) {
    Map<Place, Tally> fine = new HashMap<>(cells);
    cells.clear();
    fine.forEach((place, tally) -> cells.merge(place.coarser(levels), tally, Tally::plus));
  }

  void write(DataOutput out) throws IOException {
    for (Map<Place, Tally> tallies : List.of(cells, periods)) {
      out.writeInt(tallies.size());
      for (Map.Entry<Place, Tally> each : tallies.entrySet()) {
        out.writeInt(each.getKey().seat());
        out.writeLong(each.getKey().column());
        out.writeLong(each.getKey().row());
        each.getValue().write(out);
      }
    }
  }

  static LayerCounts read(ByteBuffer in) {
    LayerCounts counts = new LayerCounts();
    for (Map<Place, Tally> tallies : List.of(counts.cells, counts.periods)) {
      for (int left = in.getInt(); left > 0; left--) {
        tallies.put(new Place(in.getInt(), in.getLong(), in.getLong()), Tally.read(in));
      }
    }
    return counts;
  }

  /** Moves past what {@link #write} wrote, and says whether it counted anything. */
  static boolean skip(ByteBuffer in) {
    return skipTallies(in) + skipTallies(in) > 0;
  }

  private static int skipTallies(ByteBuffer in) {
    int size = in.getInt();
    in.position(in.position() + size * (PLACE_BYTES + Tally.BYTES));
    return size;
  }
}
