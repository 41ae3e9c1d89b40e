package terrarium.tournament.run;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import terrarium.game.Rng;
import terrarium.tournament.plan.Plan;

/** Some of a plan's matches, at a bit each. */
public final class Backlog {
  private final Plan plan;
  private final BitSet indexes;
  private final List<StoredMatch.Unusable> unusable;

  Backlog(Plan plan, BitSet indexes, List<StoredMatch.Unusable> unusable) {
    this.unusable = unusable;
    this.plan = plan;
    this.indexes = indexes;
  }

  /** The files that stand in the place of some of these matches. */
  public List<StoredMatch.Unusable> unusable() {
    return unusable;
  }

  public int size() {
    return indexes.cardinality();
  }

  public Iterator<Plan.PlannedMatch> matches() {
    return plan.matches(index -> indexes.get((int) index)).iterator();
  }

  /** Up to this many, at random. */
  Backlog sample(int count) {
    int[] all = indexes.stream().toArray();
    new Rng(0).shuffle(all, all.length);
    BitSet some = new BitSet();
    IntStream.of(all).limit(count).forEach(some::set);
    return new Backlog(plan, some, List.of());
  }
}
