package terrarium.classroom.store;

import java.util.HexFormat;
import terrarium.game.Sha256;
import terrarium.play.SecretSeeds;

/**
 * A round that the instructor has frozen.
 *
 * @param secret what its seeds are made from
 * @param cutoff the time whose active versions play
 * @param frozen whether those versions and its tournament file have been written down
 * @param played as of when it last stopped
 * @param messages one to a line
 */
public record Round(
    String name,
    State state,
    String secret,
    long cutoff,
    boolean frozen,
    long matches,
    long played,
    String messages) {

  /** How far it has come. */
  public enum State {
    FREEZING,
    RUNNING,
    STOPPED,
    FINISHED,
    PUBLISHED
  }

  public boolean isUnderWay() {
    return state == State.FREEZING || state == State.RUNNING;
  }

  /** The seed that takes the place of one that {@code class.yaml} lists. It tells of no other. */
  public long seedFor(long listed) {
    return SecretSeeds.from(
        HexFormat.fromHexDigitsToLong(Sha256.of(secret + " " + listed), 0, 2 * Long.BYTES));
  }
}
