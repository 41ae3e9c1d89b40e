package terrarium.host.process;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.game.TimeLimits;
import terrarium.match.Controller;
import terrarium.match.Fault;
import terrarium.match.TimeUsed;
import terrarium.player.Seat;
import terrarium.world.FaultCause;
import tools.jackson.databind.JsonNode;

/** Runs a player as a process, and asks it for decisions over its standard input and output. */
final class ProcessController<V, A> implements Controller<V, A> {
  private final Launch command;
  private final Protocol<V, A> protocol;
  private final Seat seat;
  private final TimeLimits limits;
  private @Nullable ProcessChannel channel;
  private long requests;

  /** Until it proves to answer in plain text, a stray line is taken to have the reply behind it. */
  private boolean repliesFollowStrayText = true;

  ProcessController(Launch command, Protocol<V, A> protocol, Seat seat, TimeLimits limits) {
    this.command = command;
    this.protocol = protocol;
    this.seat = seat;
    this.limits = limits;
  }

  @Override
  public void start() throws Fault {
    channel = ProcessChannel.start(command, seat, limits);
    channel.say(protocol.start());
    // It has nothing to answer yet, and writing its first view can take the match a while.
    channel.rest();
  }

  @Override
  public void announce(V view) {
    requireNonNull(channel).say(protocol.decide(++requests, view));
  }

  @Override
  public @Nullable A decide(V view) throws Fault {
    ProcessChannel player = requireNonNull(channel);
    String stray = null;
    try {
      while (true) {
        String line =
            stray == null
                ? player.listen()
                : repliesFollowStrayText ? player.listenBriefly() : null;
        if (line == null) {
          repliesFollowStrayText = false;
          throw strayText(requireNonNull(stray));
        }
        JsonNode reply = line.startsWith("{") ? Protocol.replyIn(line) : null;
        if (reply == null) {
          stray = stray == null && !line.isEmpty() ? line : stray;
        } else if (Protocol.asksToSimulate(reply)) {
          player.serve(isStopped -> protocol.simulate(reply, isStopped));
        } else if (reply.get("id").asLong(0) == requests && Protocol.isOffer(reply)) {
          protocol.accept(reply);
        } else if (reply.get("id").asLong(0) >= requests) {
          return answer(reply, stray);
        }
      }
    } catch (Fault fault) {
      throw stray != null && fault.faultCause().isFatal() && !player.startedDebugger()
          ? new Fault(
              fault.faultCause(),
              fault.getMessage() + "\nBefore that, " + strayText(stray).getMessage())
          : fault;
    } finally {
      player.rest();
    }
  }

  @Override
  public void end(List<@Nullable Integer> scores) throws Fault {
    if (!protocol.wantsEnd()) {
      return;
    }
    ProcessChannel player = requireNonNull(channel);
    player.sayLast(protocol.end(++requests, scores));
    try {
      JsonNode reply = null;
      while (reply == null || reply.get("id").asLong(0) != requests) {
        reply = Protocol.replyIn(player.listen());
      }
      protocol.acceptLast(reply);
    } catch (Fault fault) {
      if (fault.faultCause() != FaultCause.EXIT || !player.exitedCleanly()) {
        throw fault;
      }
    } finally {
      player.rest();
    }
  }

  private @Nullable A answer(JsonNode reply, @Nullable String stray) throws Fault {
    if (stray != null) {
      throw strayText(stray);
    }
    if (reply.get("id").asLong(0) != requests) {
      throw new Fault(
          FaultCause.BAD_REPLY,
          "it answered request " + requests + " with the id " + reply.get("id"));
    }
    return protocol.accept(reply);
  }

  private static Fault strayText(String line) {
    return new Fault(
        FaultCause.BAD_REPLY,
        "it printed "
            + Protocol.quote(line)
            + " on standard output, which is only for replies such as {\"id\": 1, \"action\": null}; print to standard error");
  }

  @Override
  public TimeUsed timeUsed() {
    return channel == null ? TimeUsed.NONE : channel.timeUsed();
  }

  @Override
  public void close() {
    if (channel != null) {
      channel.close();
    }
  }
}
