package terrarium.match;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.player.Seat;
import terrarium.world.FaultCause;
import terrarium.world.Schema;
import terrarium.world.World;

/** One seat during a match: its player, while it lasts, and the faults that it has. */
final class SeatedPlayer<V, A> {
  private final int number;
  private final World world;
  private final Notebook notebook;
  private final Seat seat;
  private final Class<A> actionType;
  private final boolean hasPlayer;
  private final int[] lastTickOfCause = new int[FaultCause.values().length];
  private @Nullable Controller<V, A> controller;
  private @Nullable Fault lostWhileWatching;
  private @Nullable HiddenStateCheck<V, A> audit;
  private @Nullable TimeUsed timeUsed;
  private boolean started;
  private boolean watching;
  private boolean flooded;

  SeatedPlayer(Game<V, A> game, Setup setup, World world, int number, Entrant entrant) {
    this.number = number;
    this.world = world;
    notebook = new Notebook(world, entrant.launcher());
    actionType = game.actionType();
    long seed = setup.seedOfSeat(number);
    seat = new Seat(number, seed, notebook::add, entrant.settings());
    Entrant.Launcher launcher = entrant.launcher();
    hasPlayer = launcher != null;
    if (launcher != null) {

      controller = launcher.launch(game, setup, seat);
      if (game.forbidsMemory() && !launcher.mayRemember()) {
        audit = new HiddenStateCheck<>(twin -> launcher.launch(game, setup, twin), seat, seed);
      }
    }
  }

  Notebook notebook() {
    return notebook;
  }

  List<String> settingsRead() {
    return seat.settings().read();
  }

  @Nullable TimeUsed timeUsed() {
    return controller == null ? timeUsed : controller.timeUsed();
  }

  boolean hasPlayer() {
    return hasPlayer;
  }

  /** Whether there is anyone to show a view to. */
  boolean isListening() {
    return controller != null;
  }

  /** A watching player is shown views to build its memory; what it does has no effect. */
  void setWatching(boolean watch) {
    watching = watch;
    notebook.mute(watch);
    if (!watch && lostWhileWatching != null) {
      record(lostWhileWatching);
      lostWhileWatching = null;
    }
  }

  void announce(V view) {
    try {
      if (controller != null && !started) {
        started = true;
        controller.start();
      }
    } catch (Fault fault) {
      record(fault);
    }
    if (controller != null) {
      controller.announce(view);
    }
  }

  @Nullable A decide(V view) {
    if (controller == null) {
      return null;
    }
    A action = null;
    Fault failure = null;
    try {
      action =
          audit == null || watching
              ? controller.decide(view)
              : decideUnder(audit, controller, view);
    } catch (Fault fault) {
      failure = fault.atTick(world.tick());
    }
    noticeFlood();
    Object offer = seat.takeOffer();
    if (action == null && actionType.isInstance(offer)) {
      action = actionType.cast(offer);
    }
    if (failure != null && action != null && failure.faultCause() == FaultCause.TIME_BANK_SPENT) {
      seat.log("Its time was up, so its last offer stands.");
      close();
    } else if (failure != null) {
      record(failure);
    }
    return watching ? null : action;
  }

  /** The result is settled, so what goes wrong here is only logged. */
  void end(List<@Nullable Integer> scores) {
    if (controller != null && started) {
      try {
        controller.end(scores);
      } catch (Fault fault) {
        seat.log("After the match, which is no fault: " + fault.getMessage());
      }
      close();
    }
  }

  private void noticeFlood() {
    if (!flooded && notebook.hasOverflowed()) {
      flooded = true;
      record(
          new Fault(
              FaultCause.OUTPUT_FLOOD,
              "logs and drawings passed the limit of "
                  + (Notebook.QUOTA_BYTES >> 20)
                  + " MiB a match; the rest are dropped, and the player plays on"));
    }
  }

  private @Nullable A decideUnder(HiddenStateCheck<V, A> auditor, Controller<V, A> player, V view)
      throws Fault {
    auditor.beforeDecision();
    A action = player.decide(view);
    Fault finding = auditor.afterDecision(view, action);
    if (finding != null) {
      record(finding);
    }
    return action;
  }

  private void record(Fault fault) {
    FaultCause cause = fault.faultCause();
    if (cause.isFatal()) {
      close();
    }
    if (watching) {
      lostWhileWatching = cause.isFatal() ? fault : lostWhileWatching;
    } else if (lastTickOfCause[cause.ordinal()] != world.tick()) {
      // A seat with thousands of actors would otherwise record thousands of copies a tick.
      lastTickOfCause[cause.ordinal()] = world.tick();
      world.emit(Schema.FAULT, number, cause.ordinal());
      notebook.addFault(String.valueOf(fault.getMessage()), cause.isFatal());
    }
  }

  void close() {
    if (controller != null) {
      timeUsed = controller.timeUsed();
      Controller<V, A> closing = controller;
      controller = null;
      closing.close();
    }
  }
}
