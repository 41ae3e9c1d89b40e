package terrarium.server;

import java.util.Optional;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.TournamentFolder;

/**
 * The matches of a tournament in a served folder. One that a link leads out of the folder is not
 * shown.
 */
record ServedMatches(TournamentFolder folder, ServedReplays served, boolean hasLinks)
    implements TournamentAnswers.Shown {
  @Override
  public Optional<String> linkTo(PlannedMatch match) {
    return Optional.of(folder.replayOf(match))
        .filter(file -> !hasLinks || served.holds(file))
        .map(served::nameOf);
  }

  @Override
  public Optional<String> causeOf(PlannedMatch match) {
    return Optional.of(folder.failureOf(match)).filter(served::holds).map(served::causeIn);
  }
}
