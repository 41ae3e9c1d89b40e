package terrarium.tools.agentworld;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.isolation.Isolation;
import terrarium.host.pool.WorkerPool;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputGuard;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;
import terrarium.tournament.run.TournamentFolder;

/** A folder with Environments and Agents, into whose Results every environment is played. */
public record CourseFolder(Path folder) {
  public CourseFolder {
    if (!Files.isDirectory(folder.resolve("Environments"))
        || !Files.isDirectory(folder.resolve("Agents"))) {
      throw new InputException(folder + ": it needs the folders Environments and Agents");
    }
  }

  /** All the agents in each environment, on one seed. */
  public Tournament tournament(
      long seed, WorkerPool workers, @Nullable Isolation isolation, Consumer<String> warnings) {
    TextFile preset =
        new TextFile(
            "simworld",
            "{game: agentworld, players: Agents/*, params: {environment: Environments/*}, seeds: ["
                + seed
                + "]}");
    return Tournament.read(
        preset,
        folder,
        workers,
        Tournament.Options.plain(true, isolation, path -> false, warnings));
  }

  /** Refuses to go on if Results holds someone's own file under a name that a match needs. */
  public void claimResults(Plan plan, OutputGuard guard) throws IOException {
    for (Plan.Setting setting : plan.settings()) {
      String name = requireNonNull(setting.parameters().get("environment"));
      guard.writes(result(name + ".txt"), MatchHistory.FORMAT);
    }
  }

  /** Copies each match into Results under its environment's name, and tells of its scores. */
  public void keep(Plan plan, TournamentFolder played, Consumer<String> scores) throws IOException {
    for (Plan.PlannedMatch planned : plan.matches().toList()) {
      String name =
          requireNonNull(plan.settings().get(planned.setting()).parameters().get("environment"));
      for (String suffix : List.of(Replay.SUFFIX, ".txt", ".failed.txt")) {
        Files.deleteIfExists(result(name + suffix));
      }
      if (Files.exists(played.replayOf(planned))) {
        keepReplay(played.replayOf(planned), name, scores);
      } else {
        OutputFile.write(
            result(name + ".failed.txt"), Files.readAllBytes(played.failureOf(planned)));
      }
    }
  }

  private void keepReplay(Path played, String name, Consumer<String> scores) throws IOException {
    OutputFile.write(result(name + Replay.SUFFIX), Files.readAllBytes(played));
    try (Replay replay = Replay.open(played);
        OutputFile text = new OutputFile(result(name + ".txt"))) {
      MatchHistory.write(replay, text.stream());
      text.commit();
      scores.accept(name + ", seed " + replay.header().setup().seed());
      MatchHistory.scores(replay).forEach(line -> scores.accept("  " + line));
    }
  }

  private Path result(String name) {
    return folder.resolve("Results").resolve(name);
  }
}
