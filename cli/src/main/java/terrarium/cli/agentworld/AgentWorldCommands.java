package terrarium.cli.agentworld;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.GameCommands;
import terrarium.cli.options.IsolationOption;
import terrarium.cli.options.WorkerOptions;
import terrarium.host.files.ScratchFolder;
import terrarium.host.isolation.Isolation;
import terrarium.host.pool.WorkerPool;
import terrarium.tools.agentworld.CourseFolder;
import terrarium.tournament.plan.Tournament;
import terrarium.tournament.run.LocalRunner;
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
        @Mixin WorkerOptions workers,
        @Mixin IsolationOption isolation)
        throws IOException, InterruptedException {
      WorkerPool pool = workers.pool(context);
      CourseFolder course = new CourseFolder(folder);
      Tournament tournament =
          course.tournament(
              given == null ? Context.randomSeed() : given,
              pool,
              Objects.requireNonNullElse(isolation.level(), Isolation.SHARED),
              context.terminal()::warn);
      course.claimResults(tournament.plan(), context.outputs());
      try (ScratchFolder scratch = ScratchFolder.create()) {
        TournamentFolder results = new TournamentFolder(scratch.path());
        TournamentRun run = new TournamentRun(tournament, results, context.terminal().progress());
        int status =
            workers.run(
                context,
                run,
                run.backlog(TournamentRun.Shard.WHOLE, false),
                new LocalRunner(pool, workers.jobs));
        course.keep(run.plan(), results, context.terminal()::print);
        return status;
      }
    }
  }
}
