package terrarium.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Arena;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.world.Column;
import terrarium.world.Event;
import terrarium.world.Field;
import terrarium.world.RefusalCounts;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/** Gets the rules their decisions, from the players in the seats or from a script. */
final class MatchArena<V, A> implements Arena<V, A> {
  private final Setup setup;
  private final World world;
  private final Column seatOfAction;
  private final List<SeatedPlayer<V, A>> players = new ArrayList<>();
  private final List<@Nullable V> views;
  private final @Nullable RecordedDecisions script;
  private final WithheldActions withheld;
  private final RefusalCounts refusals;

  MatchArena(
      Game<V, A> game, Setup setup, List<Entrant> entrants, @Nullable RecordedDecisions script) {
    this.setup = setup;
    this.script = script;
    world = new World(game.schema(setup));
    seatOfAction = world.actions().column(Schema.SEAT);
    withheld = new WithheldActions(world.actions(), game.actionsPerActor());
    views = new ArrayList<>(Collections.nCopies(setup.seats(), null));
    refusals = new RefusalCounts(world, setup.seats());
    for (int seat = 0; seat < setup.seats(); seat++) {
      world.seats().add(seat);
      players.add(new SeatedPlayer<>(game, setup, world, seat, entrants.get(seat)));
    }
  }

  void beginTick() {
    int tick = world.tick() + 1;
    world.begin(tick);
    world.actions().clear();
    if (script != null) {
      boolean shared = tick <= script.lastSharedTick();
      if (tick == 1 || tick - 1 == script.lastSharedTick()) {
        players.forEach(player -> player.setWatching(shared));
      }
      World recorded = script.at(tick);
      if (recorded != null) {
        follow(script, recorded, shared);
      }
    }
  }

  private void follow(RecordedDecisions decisions, World recorded, boolean shared) {
    Table actions = recorded.actions();
    Column seats = actions.column(Schema.SEAT);
    for (int id = 0, left = actions.count(); left > 0; id++) {
      if (actions.has(id)) {
        left--;
        if (decisions.mustBeAsked(seats.get(id), world.tick())) {
          withheld.withhold(actions, id);
        } else if (shared || !players.get(seats.get(id)).hasPlayer()) {
          world.actions().copy(actions, id);
        }
      }
    }
    for (Event event : recorded.events()) {
      if (event.is(Schema.FAULT) && (shared || !players.get(event.get(Schema.SEAT)).hasPlayer())) {
        world.emit(event);
      }
    }
  }

  void endTick() {
    if (script != null) {
      withheld.endTick(script);
    }
    refusals.emit();
  }

  List<@Nullable Integer> scores() {
    List<@Nullable Integer> scores = new ArrayList<>();
    for (int seat = 0; seat < players.size(); seat++) {
      int score = world.scores().get(seat);
      scores.add(score == Field.NO_NUMBER ? null : score);
    }
    return Collections.unmodifiableList(scores);
  }

  void tellResult() {
    List<@Nullable Integer> scores = scores();
    players.forEach(player -> player.end(scores));
  }

  Notebook notebook(int seat) {
    return players.get(seat).notebook();
  }

  List<String> settingsRead(int seat) {
    return players.get(seat).settingsRead();
  }

  @Nullable TimeUsed timeUsed(int seat) {
    return players.get(seat).timeUsed();
  }

  void close() {
    players.forEach(SeatedPlayer::close);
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
    return world.tick() == 1 || (script != null && script.hasNewcomer(seat, world.tick()));
  }

  @Override
  public void askAll(IntFunction<@Nullable V> viewOfSeat, Notation<A> notation) {
    for (int seat = 0; seat < players.size(); seat++) {
      V view = players.get(seat).isListening() ? viewOfSeat.apply(seat) : null;
      views.set(seat, view);
      if (view != null) {
        players.get(seat).announce(view);
      }
    }
    for (int seat = 0; seat < players.size(); seat++) {
      V view = views.get(seat);
      if (view != null) {
        collect(seat, seat, view, notation);
      }
    }
    if (script != null) {
      for (int seat = 0; seat < players.size(); seat++) {
        V view = script.wantsViews(seat) ? viewOfSeat.apply(seat) : null;
        if (view != null) {
          script.shown(seat, seat, view);
        }
      }
      releaseWithheld(viewOfSeat);
    }
  }

  /** Makes every view before it adds an action, as when players are asked. */
  private void releaseWithheld(IntFunction<@Nullable V> viewOfSeat) {
    for (int seat = 0; seat < players.size(); seat++) {
      views.set(seat, withheld.hasAny(seat, seat) ? viewOfSeat.apply(seat) : null);
    }
    for (int seat = 0; seat < players.size(); seat++) {
      if (views.get(seat) == null) {
        withheld.passOver(seat);
      } else {
        withheld.release(seat, seat);
      }
    }
  }

  @Override
  public void ask(int seat, int actor, Supplier<V> viewOfActor, Notation<A> notation) {
    if (players.get(seat).isListening()) {
      V view = viewOfActor.get();
      players.get(seat).announce(view);
      collect(seat, actor, view, notation);
    } else {
      if (script != null && script.wantsViews(seat)) {
        script.shown(seat, actor, viewOfActor.get());
      }
      withheld.release(seat, actor);
    }
  }

  private void collect(int seat, int actor, V view, Notation<A> notation) {
    A action = players.get(seat).decide(view);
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
