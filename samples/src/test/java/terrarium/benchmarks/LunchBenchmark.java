package terrarium.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import terrarium.match.Match;
import terrarium.replay.Outcome;
import terrarium.replay.ReplayWriter;
import terrarium.samples.Matches;

/** Ticks a second of a whole Lunch match with idle players, recorded and checked. */
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public class LunchBenchmark {
  private static final int TICKS = 3600;

  private long seed;

  @Benchmark
  @OperationsPerInvocation(TICKS)
  public Outcome ticks() throws IOException {
    try (Match match = Matches.start("lunch", "idle", seed++, "geese=30 time=" + TICKS)) {
      return ReplayWriter.record(match, OutputStream.nullOutputStream());
    }
  }
}
