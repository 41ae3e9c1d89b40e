package terrarium.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import terrarium.game.Game;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.host.Host;
import terrarium.match.Match;
import terrarium.replay.Outcome;
import terrarium.replay.ReplayWriter;
import terrarium.samples.Matches;

/**
 * Agent-turns a second for 26 grazers on 100 by 100, recorded and checked. They have too much
 * energy to die.
 */
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public class AgentWorldBenchmark {
  private static final int AGENTS = 26;
  private static final int TURNS = 1000;
  private static final TextFile ENVIRONMENT =
      new TextFile(
          "large",
          "SIZE-X: 100 SIZE-Y: 100 DEFAULT-ENERGY: 1000000 SIMULATION-LENGTH: "
              + TURNS
              + " DEFINE VEGETATION FREQUENCY: 0.08 INCUBATION: 20 BLOOM: 20 50 100 50 DEFINE PREDATOR NUM-INSTANCES: 110");

  @Benchmark
  @OperationsPerInvocation(AGENTS * TURNS)
  public Outcome agentTurns() throws IOException {
    Game<?, ?> game = Matches.GAMES.named("agentworld");
    Settings settings =
        new Settings(Map.of("environment", ENVIRONMENT.name()), Map.of("environment", ENVIRONMENT));
    try (Match match =
        Match.start(
            game,
            Setup.of(game, settings, 1, AGENTS),
            new Host(Matches.GAMES).resolveAll(game, List.of("grazer")))) {
      return ReplayWriter.record(match, OutputStream.nullOutputStream());
    }
  }
}
