package terrarium.player;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Arena;
import terrarium.game.Setup;
import terrarium.game.SimulatedRules;
import terrarium.world.Column;
import terrarium.world.RefusalCounts;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/** Gets the rules their decisions from the step of a {@link Simulation}. */
final class SimulatedArena<V, A> implements Arena<V, A> {
  private final Setup setup;
  private final World world;
  private final Column seatOfAction;
  private final RefusalCounts refusals;
  private final List<@Nullable A> given;

  SimulatedArena(Setup setup, World world) {
    this.setup = setup;
    this.world = world;
    seatOfAction = world.actions().column(Schema.SEAT);
    refusals = new RefusalCounts(world, setup.seats());
    given = new ArrayList<>(Collections.nCopies(setup.seats(), null));
    for (int seat = 0; seat < setup.seats(); seat++) {
      world.seats().add(seat);
    }
  }

  void give(int seat, @Nullable A action) {
    given.set(seat, action);
  }

  /** Plays a tick with the actions that were given, which are then forgotten. */
  void play(SimulatedRules<V, A> rules) {
    Table actions = world.actions();
    for (int id = 0; id < actions.idLimit(); id++) {
      int seat = seatOfAction.get(id);
      if (actions.has(id) && (given.get(seat) != null || !rules.repeatsAction(seat))) {
        actions.remove(id);
      }
    }
    rules.tick();
    refusals.emit();
    Collections.fill(given, null);
  }

  @Override
  public Setup setup() {
    return setup;
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public boolean isNewcomer(int seat) {
    return world.tick() == 1;
  }

  @Override
  public void askAll(IntFunction<@Nullable V> viewOfSeat, Notation<A> notation) {
    for (int seat = 0; seat < given.size(); seat++) {
      A action = given.get(seat);
      if (action != null && viewOfSeat.apply(seat) != null) {
        notation.write(seat, seat, action);
      }
    }
  }

  @Override
  public void ask(int seat, int actor, Supplier<V> view, Notation<A> notation) {
    A action = given.get(seat);
    if (action != null) {
      notation.write(seat, actor, action);
    }
  }

  @Override
  public void addAction(int seat, int id) {
    world.actions().add(id);
    seatOfAction.set(id, seat);
  }

  @Override
  public void refuse(int seat, int action, Enum<?> reason) {
    world.emit(world.schema().refused(), seat, action, reason.ordinal(), 1);
  }

  @Override
  public void countRefusal(int seat, Enum<?> reason) {
    refusals.add(seat, reason);
  }
}
