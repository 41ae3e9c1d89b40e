package terrarium.experiment;

import java.util.stream.Stream;

/**
 * The two matches of one seed. The second is the first with the new player in the old one's place.
 *
 * @param gain how much better the new player did; below 0 if it did worse
 * @param oldResult the old player's score or points, or 0 if it had none
 */
public record MatchPair(
    ExperimentMatch withOld, ExperimentMatch withNew, double gain, double oldResult) {
  public long seed() {
    return withOld.order().setup().seed();
  }

  /** Each match in which this player has a seat. */
  Stream<ExperimentMatch> matchesOf(int player) {
    return Stream.of(withNew, withOld).filter(match -> match.seatsOf(player).findAny().isPresent());
  }
}
