package terrarium.games.lunch;

import static terrarium.games.lunch.LunchSchema.X;
import static terrarium.games.lunch.LunchSchema.Y;

import java.util.List;
import java.util.Locale;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.games.lunch.LunchSchema.Activity;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Table;
import terrarium.world.World;

/** What is always true of where creatures are and how they move. */
final class MotionInvariants {
  private final PersonColumns people;
  private final PositionColumns monkeys;
  private final PositionColumns geese;
  private final Column monkeyTarget;

  MotionInvariants(World world) {
    people = new PersonColumns(world);
    monkeys = new PositionColumns(world, LunchSchema.MONKEY);
    geese = new PositionColumns(world, LunchSchema.GOOSE);
    monkeyTarget = monkeys.table.column(LunchSchema.TARGET);
  }

  List<Invariant> all() {
    return List.of(
        Invariant.ofState("in-the-field", "Everyone is in the field", this::inTheField),
        Invariant.ofStep("same-cast", "Nobody arrives, and only geese leave", this::sameCast),
        Invariant.ofStep(
            "speed-caps",
            "People and monkeys go at most 1 m a tick, and geese 3 m",
            this::speedCaps),
        Invariant.ofStep(
            "still-while-busy", "Nobody eats or uses the bag while moving", this::stillWhileBusy),
        Invariant.ofStep(
            "shy-monkeys",
            "A chasing monkey ends 2 m or more from its target, or no closer than it began",
            this::shyMonkeys));
  }

  private void inTheField() {
    inTheField(people);
    inTheField(monkeys);
    inTheField(geese);
  }

  private static void inTheField(PositionColumns bodies) {
    inTheField(bodies.table, X, bodies.x.values());
    inTheField(bodies.table, Y, bodies.y.values());
  }

  private static void inTheField(Table table, Field axis, int[] coordinates) {
    for (int id = 0; id < coordinates.length; id++) {
      if (coordinates[id] < -Lunch.EDGE_MM || coordinates[id] > Lunch.EDGE_MM) {
        throw new Breach(table, id, axis, "is outside the field");
      }
    }
  }

  private void sameCast() {
    sameCast(people.table, false);
    sameCast(monkeys.table, false);
    sameCast(geese.table, true);
  }

  private static void sameCast(Table table, boolean mayLeave) {
    Column presence = table.presence();
    for (int id = presence.nextChanged(0); id >= 0; id = presence.nextChanged(id + 1)) {
      if (table.has(id) || !mayLeave) {
        throw new Breach(table, id, table.has(id) ? "appeared from nowhere" : "vanished");
      }
    }
  }

  private void speedCaps() {
    speedCap(people, Lunch.PERSON_STEP_MM);
    speedCap(monkeys, Lunch.MONKEY_STEP_MM);
    speedCap(geese, Lunch.GOOSE_STEP_MM);
  }

  private static void speedCap(PositionColumns bodies, long capMm) {
    int[] xs = bodies.x.values();
    int[] ys = bodies.y.values();
    int[] oldXs = bodies.x.valuesBefore();
    int[] oldYs = bodies.y.valuesBefore();
    for (int id = 0, limit = bodies.idLimit(); id < limit; id++) {
      long dx = (long) xs[id] - oldXs[id];
      long dy = (long) ys[id] - oldYs[id];
      if (dx * dx + dy * dy > capMm * capMm && bodies.table.has(id)) {
        throw new Breach(
            bodies.table,
            id,
            Math.abs(dx) >= Math.abs(dy) ? X : Y,
            String.format(
                Locale.ROOT,
                "moved %.1f mm, more than its %d",
                Math.sqrt((double) (dx * dx + dy * dy)),
                capMm));
      }
    }
  }

  private void stillWhileBusy() {
    for (int id = 0; id < people.idLimit(); id++) {
      boolean moved =
          people.x.get(id) != people.x.before(id) || people.y.get(id) != people.y.before(id);
      if (moved && (!people.is(id, Activity.WALKING) || people.timer.before(id) > 0)) {
        throw new Breach(
            people.table, id, LunchSchema.ACTIVITY, "moved while doing something else");
      }
    }
  }

  private void shyMonkeys() {
    long shyness = Lunch.MONKEY_SHYNESS_MM;
    for (int id = 0; id < monkeys.idLimit(); id++) {
      int person = monkeyTarget.get(id);
      if (person != Field.NONE) {
        long ended = squaredGap(person, monkeys.x.get(id), monkeys.y.get(id));
        if (ended < shyness * shyness
            && ended < squaredGap(person, monkeys.x.before(id), monkeys.y.before(id))) {
          throw new Breach(monkeys.table, id, "closed to under 2 m from person " + person);
        }
      }
    }
  }

  private long squaredGap(int person, long x, long y) {
    long dx = x - people.x.get(person);
    long dy = y - people.y.get(person);
    return dx * dx + dy * dy;
  }
}
