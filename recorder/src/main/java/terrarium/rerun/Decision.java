package terrarium.rerun;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.host.process.Protocol;
import terrarium.world.FaultCause;

/**
 * What a seat was shown to decide a tick, and what it answered.
 *
 * @param actor whom it decided for: its own number, unless a seat has several actors
 * @param action null for no answer. It is the stored rows, where the game cannot read them back
 * @param fault what cost the seat its answer, if anything did
 * @param wasMade false if the seat then had no player to ask
 */
public record Decision(
    int tick,
    int seat,
    int actor,
    Object view,
    @Nullable Object action,
    @Nullable FaultCause fault,
    boolean wasMade) {
  /** One line, with the view and the action as in the player protocol. */
  public String json(String replay) {
    return "{\"replay\":%s,\"tick\":%s,\"seat\":%s,\"actor\":%s,\"view\":%s,\"action\":%s}"
        .formatted(
            Protocol.json(replay),
            tick,
            seat,
            actor,
            Protocol.json(view),
            Protocol.actionJson(action));
  }

  /** The one of a seat's decisions in a tick that is about an actor. */
  public static Decision forActor(int actor, List<Decision> ofOneTick) {
    return ofOneTick.stream()
        .filter(decision -> decision.actor() == actor)
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "the seat was not asked about actor "
                        + actor
                        + " in that tick, but about "
                        + ofOneTick.stream().map(Decision::actor).limit(20).toList()));
  }
}
