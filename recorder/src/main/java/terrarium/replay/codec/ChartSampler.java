package terrarium.replay.codec;

import java.util.ArrayList;
import java.util.List;
import terrarium.game.Setup;
import terrarium.replay.v1.Wire;
import terrarium.world.Field;
import terrarium.world.Series;
import terrarium.world.Table;
import terrarium.world.World;

/** Samples a world's series. The stride doubles as the match grows, so memory stays fixed. */
public final class ChartSampler {
  private static final int MAX_SAMPLES = 400;
  private static final int MAX_LINES_PER_SERIES = Setup.MAX_SEATS;

  /** The value of each line of each series. */
  private record Sample(int tick, List<long[]> values) {}

  private final World world;
  private final List<Sample> samples = new ArrayList<>();
  private int stride = 1;

  public ChartSampler(World world) {
    this.world = world;
  }

  public void add() {
    if (world.tick() % stride == 0) {
      samples.add(sample());
      if (samples.size() > MAX_SAMPLES) {
        stride *= 2;
        samples.removeIf(sample -> sample.tick() % stride != 0);
      }
    }
  }

  public void writeTo(Wire.Summary.Builder summary) {
    List<Sample> all = new ArrayList<>(samples);
    all.removeIf(sample -> sample.tick() == world.tick());
    Sample last = sample();
    all.add(last);
    all.forEach(sample -> summary.addSampleTicks(sample.tick()));
    for (int series = 0; series < last.values().size(); series++) {
      for (int id = 0; id < last.values().get(series).length; id++) {
        Wire.Line.Builder line = Wire.Line.newBuilder().setSeries(series).setId(id);
        long previous = 0;
        for (Sample sample : all) {
          long[] values = sample.values().get(series);
          long value = id < values.length ? values[id] : 0;
          line.addSteps(value - previous);
          previous = value;
        }
        summary.addLines(line);
      }
    }
  }

  private Sample sample() {
    List<long[]> values = new ArrayList<>();
    for (Series series : world.schema().series()) {
      values.add(measure(world, series));
    }
    return new Sample(world.tick(), values);
  }

  /** The stored value of each line of a series, at the world's tick. */
  public static long[] measure(World world, Series series) {
    Table table = world.table(series.kind());
    if (series.field().isEmpty()) {
      return new long[] {table.count()};
    }
    int[] values = table.column(series.field()).values();
    int[] present = table.presence().values();
    Field.Type type = table.kind().field(series.field()).type();
    if (type == Field.Type.EXACT) {
      throw new IllegalArgumentException("an exact field cannot be charted");
    }
    boolean isCounted = type == Field.Type.CHOICE || type == Field.Type.REFERENCE;
    if (series.perEntity()) {
      long[] lines = new long[Math.min(table.idLimit(), MAX_LINES_PER_SERIES)];
      for (int id = 0; id < lines.length; id++) {
        lines[id] = present[id] * amount(isCounted, values[id]);
      }
      return lines;
    }
    long total = 0;
    for (int id = 0, limit = table.idLimit(); id < limit; id++) {
      total += present[id] * amount(isCounted, values[id]);
    }
    return new long[] {total};
  }

  private static long amount(boolean isCounted, int stored) {
    if (isCounted) {
      return stored == Field.NONE ? 0 : 1;
    }
    return stored == Field.NO_NUMBER ? 0 : stored;
  }
}
