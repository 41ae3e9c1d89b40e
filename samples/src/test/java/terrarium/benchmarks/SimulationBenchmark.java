package terrarium.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import terrarium.game.Setup;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.LunchView;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.player.Simulation;

/** A Lunch player's look-ahead, with four people, 30 monkeys and 15 geese. */
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public class SimulationBenchmark {
  private static final int TICKS = 60;

  private final List<LunchView> views = viewsOfAMatch();
  private final Simulation<LunchView, LunchAction> start = simulate();
  private long seed;

  private static List<LunchView> viewsOfAMatch() {
    List<LunchView> views = new ArrayList<>();
    LunchPlayer watcher =
        view -> {
          if (view.seat() == 0) {
            views.add(view);
          }
          return LunchAction.WAIT;
        };
    Lunch lunch = new Lunch();
    Setup setup = Setup.of(lunch, Map.of("monkeys", "30", "geese", "15"), 1, 1);
    try (Match match = Match.start(lunch, setup, List.of(Entrant.of("watcher", () -> watcher)))) {
      match.advance();
      match.advance();
    }
    return views;
  }

  /** Ticks a second, in futures of a minute in which one person eats whatever it can. */
  @Benchmark
  @OperationsPerInvocation(TICKS)
  public void ticks(Blackhole seen) {
    Simulation<LunchView, LunchAction> future = simulate();
    for (int tick = 0; tick < TICKS; tick++) {
      LunchView.Bag bag = future.view().bag();
      if (bag.timer() > 0) {
        future.step();
      } else if (bag.held() != null) {
        future.step(LunchAction.EAT);
      } else {
        future.step(LunchAction.takeOut(bag.secondsLeft().keySet().iterator().next()));
      }
      seen.consume(future.events());
    }
  }

  @Benchmark
  @BenchmarkMode(Mode.AverageTime)
  @OutputTimeUnit(TimeUnit.MICROSECONDS)
  public Simulation<LunchView, LunchAction> copy() {
    return start.copy();
  }

  @Benchmark
  @BenchmarkMode(Mode.AverageTime)
  @OutputTimeUnit(TimeUnit.MICROSECONDS)
  public Simulation<LunchView, LunchAction> simulate() {
    return views.get(1).simulate(views.get(0), seed++);
  }
}
