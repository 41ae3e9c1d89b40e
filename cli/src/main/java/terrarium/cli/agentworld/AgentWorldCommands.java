package terrarium.cli.agentworld;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.GameCommands;
import terrarium.cli.WorkerOptions;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.clock.TimeOverrides;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentRun;

/** AgentWorld's own tools. */
public final class AgentWorldCommands implements GameCommands {
  @Override
  public String game() {
    return "agentworld";
  }

  @Override
  public Object command(Context context) {
    return new Tools(context);
  }

  @Command(description = "Run a course's folder of AgentWorld environments and agents")
  record Tools(Context context) {

    /**
     * Plays a preset tournament in a scratch folder, and names each result after its environment.
     */
    @Command(
        description = "Run every file of Environments/ with every agent of Agents/, into Results/")
    int simworld(
        @Parameters(
                paramLabel = "DIR",
                arity = "0..1",
                defaultValue = ".",
                description = "The folder that holds them (default: this one)")
            Path folder,
        @Option(
                names = {"-s", "--seed"},
                paramLabel = "SEED",
                description = "The seed (default: a random one)")
            @Nullable Long given,
        @Mixin WorkerOptions workers)
        throws IOException, InterruptedException {
      if (!Files.isDirectory(folder.resolve("Environments"))
          || !Files.isDirectory(folder.resolve("Agents"))) {
        throw new InputException(folder + ": it needs the folders Environments and Agents");
      }
      long seed = given == null ? Context.randomSeed() : given;
      TextFile preset =
          new TextFile(
              "simworld",
              "{game: agentworld, players: Agents/*, params: {environment: Environments/*}, seeds: "
                  + seed
                  + "}");
      Tournament tournament =
          Tournament.read(
              preset,
              folder,
              context.games(),
              new Tournament.Options(
                  List.of(), true, false, TimeOverrides.NONE, context.terminal()::warn));
      Path scratch = Files.createTempDirectory("terrarium-");
      try {
        TournamentFolder results = new TournamentFolder(scratch);
        TournamentRun run = new TournamentRun(tournament, results);
        int status =
            workers.run(
                context, run, run.backlog(TournamentRun.Shard.WHOLE, false), workers.runner());
        for (Plan.PlannedMatch planned : tournament.plan().matches().toList()) {
          publish(
              results,
              planned,
              folder.resolve("Results"),
              requireNonNull(
                  tournament
                      .plan()
                      .settings()
                      .get(planned.setting())
                      .parameters()
                      .get("environment")));
        }
        return status;
      } finally {
        try (Stream<Path> files = Files.walk(scratch)) {
          files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
      }
    }

    private void publish(
        TournamentFolder results, Plan.PlannedMatch planned, Path folder, String name)
        throws IOException {
      for (String suffix : List.of(Replay.SUFFIX, ".txt", ".failed.txt")) {
        Files.deleteIfExists(folder.resolve(name + suffix));
      }
      Path played = results.replayOf(planned);
      if (!Files.exists(played)) {
        OutputFile.write(
            folder.resolve(name + ".failed.txt"), Files.readAllBytes(results.failureOf(planned)));
        return;
      }
      try (Replay replay = Replay.open(played)) {
        OutputFile.write(folder.resolve(name + Replay.SUFFIX), Files.readAllBytes(played));
        try (OutputFile text = new OutputFile(folder.resolve(name + ".txt"))) {
          History.write(replay, text.stream());
          text.commit();
        }
        context.terminal().print(name + ", seed " + replay.header().setup().seed());
        History.scores(replay).forEach(line -> context.terminal().print("  " + line));
      }
    }
  }
}
