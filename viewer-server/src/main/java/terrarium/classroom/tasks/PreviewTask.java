package terrarium.classroom.tasks;

import java.util.Collections;
import terrarium.game.TextFile;
import terrarium.host.pool.Request;
import terrarium.host.pool.Worker;
import terrarium.progress.Progress;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;
import terrarium.tournament.run.TournamentRun;

/** Tells what a round's task would have to play, if this were its tournament file. */
public record PreviewTask(RoundTask round, String text) implements Request<PreviewTask.Size> {
  /** How many matches it would have, and how many of them its folder lacks. */
  public record Size(long matches, long toPlay, boolean hasOtherSeeds) {}

  @Override
  public Class<Size> answerType() {
    return Size.class;
  }

  @Override
  public Size run(Worker worker) {
    Tournament tournament =
        round.read(new TextFile("class.yaml", text), worker.workers(), warning -> {});
    Plan plan = tournament.plan();
    return new Size(
        plan.size(),
        new TournamentRun(tournament, round.results(), new Progress())
            .backlog(TournamentRun.Shard.WHOLE, false)
            .size(),
        round
            .results()
            .earlierPlan()
            .filter(earlier -> Collections.disjoint(earlier.seeds(), plan.seeds()))
            .isPresent());
  }
}
