package terrarium.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.ReplayWriter;
import terrarium.samples.Matches;

/** Cell updates and replay bytes a second, for ten random species, recorded and checked. */
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 2, time = 2)
@State(Scope.Thread)
@AuxCounters
public class SlatherBenchmark {
  public long updates;
  public long bytes;

  /** Which match to play. The short ones end before any split, so their population is fixed. */
  @State(Scope.Thread)
  public static class Setting {
    @Param({"idle-turns=100", "cells=50 max-turns=70", "cells=400 max-turns=70"})
    public String parameters;
  }

  @org.openjdk.jmh.annotations.Setup(org.openjdk.jmh.annotations.Level.Iteration)
  public void reset() {
    updates = 0;
    bytes = 0;
  }

  @Benchmark
  public void game(Setting setting) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Match match = Matches.start("slather", "random", 1, "species=10 " + setting.parameters);
        ReplayWriter writer =
            new ReplayWriter(
                out, Header.of(match), match.world(), match.game().chunkTicks(), NoteSource.NONE)) {
      for (writer.add(); !match.isOver(); writer.add()) {
        updates += match.world().table("cell").count();
        match.advance();
      }
      writer.finish(null, false);
    }
    bytes += out.size();
  }
}
