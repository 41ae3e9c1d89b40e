package terrarium.benchmarks;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import terrarium.games.garden.GardenView;
import terrarium.games.garden.Layout;
import terrarium.games.garden.Metric;
import terrarium.games.garden.Species;
import terrarium.games.garden.Variety;

/**
 * Plant-turns a second of the evaluator, on a lattice of 50 plants that have up to six partners
 * each.
 */
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public class GardenBenchmark {
  private static final int PLANTS = 50;
  private static final int TURNS = 1000;
  private static final List<Variety> VARIETIES =
      List.of(
          new Variety("r", Species.RHODODENDRON, 1, List.of(1.1, -0.4, -0.5), null),
          new Variety("g", Species.GERANIUM, 1, List.of(-0.3, 1.0, -0.4), null),
          new Variety("b", Species.BEGONIA, 1, List.of(-0.5, -0.3, 1.2), null));
  private static final Layout LATTICE =
      new Layout(
          IntStream.range(0, PLANTS)
              .mapToObj(
                  i ->
                      new Layout.Placement(
                          (i % 10 + 2 * (i / 10 % 2)) % 3,
                          1.5 * (i % 10) + 0.75 * (i / 10 % 2),
                          0.13 * (i - i % 10)))
              .toList());

  @Param({"STANDARD", "COURSE"})
  public GardenView.RuleSet rules;

  @Benchmark
  @OperationsPerInvocation(PLANTS * TURNS)
  public OptionalInt plantTurns() {
    return new GardenView(
            VARIETIES, TURNS, rules, 1, Metric.BIGGEST_IN_T, null, false, false, PLANTS)
        .evaluate(LATTICE);
  }
}
