package terrarium.tournament.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import terrarium.tournament.plan.Plan;

/** What has become of each match of a plan. */
public interface TournamentResults {
  Plan plan();

  /** Gives a reader each match, in the plan's order, and tells how many replays are superseded. */
  long forEach(Consumer<MatchResult> reader);

  /** Reads them once, for one who needs them several times. */
  default Kept kept() {
    List<MatchResult> matches = new ArrayList<>();
    long superseded = forEach(matches::add);
    return new Kept(plan(), matches, superseded);
  }

  /** Results in memory. */
  record Kept(Plan plan, List<MatchResult> matches, long superseded) implements TournamentResults {
    @Override
    public long forEach(Consumer<MatchResult> reader) {
      matches.forEach(reader);
      return superseded;
    }
  }
}
