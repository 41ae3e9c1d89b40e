package terrarium.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.ReplayWriter;
import terrarium.samples.Matches;

/** The time of a whole game, recorded and checked in every round. Give other files with -p. */
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class AntsBenchmark {
  @Param("")
  public String world;

  @Param("champion")
  public String red;

  @Param("forager")
  public String black;

  @Param({"true", "false"})
  public boolean thin;

  @Benchmark
  public Outcome game() throws IOException {
    try (Match match =
        Matches.start("ants", red + "," + black, 12345, world.isEmpty() ? "" : "world=" + world)) {
      return ReplayWriter.record(
          match, Header.of(match).asThin(thin), NoteSource.NONE, OutputStream.nullOutputStream());
    }
  }
}
