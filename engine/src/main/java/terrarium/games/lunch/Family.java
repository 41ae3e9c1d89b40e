package terrarium.games.lunch;

import org.jspecify.annotations.Nullable;
import terrarium.game.Arena;
import terrarium.games.lunch.LunchSchema.Activity;
import terrarium.games.lunch.LunchSchema.Refusal;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Table;

/** What people may do, and what they are refused. */
final class Family {
  /** A farther goal is brought in to this, in the same direction, so that it fits the grid. */
  private static final double FARTHEST_GOAL_M = 1_000_000;

  private static final LunchAction.Type[] TYPES = LunchAction.Type.values();

  private final Arena<LunchView, LunchAction> arena;
  private final PersonColumns people;
  private final Bags bags;
  private final Table actions;
  private final Column type;
  private final Column goalX;
  private final Column goalY;
  private final Column item;

  Family(Arena<LunchView, LunchAction> arena, PersonColumns people, Bags bags) {
    this.arena = arena;
    this.people = people;
    this.bags = bags;
    actions = arena.world().actions();
    type = actions.column(LunchSchema.TYPE);
    goalX = actions.column(LunchSchema.GOAL_X);
    goalY = actions.column(LunchSchema.GOAL_Y);
    item = actions.column(LunchSchema.ITEM);
  }

  void writeAction(int seat, int person, LunchAction action) {
    if (action.type() == LunchAction.Type.WAIT) {
      return;
    }
    arena.addAction(seat, person);
    type.set(person, action.type());
    item.set(person, action.type() == LunchAction.Type.TAKE_OUT ? action.item() : null);
    Point goal = action.to();
    if (action.type() == LunchAction.Type.MOVE
        && goal != null
        && Double.isFinite(goal.x())
        && Double.isFinite(goal.y())) {
      double reach = Math.max(Math.abs(goal.x()), Math.abs(goal.y()));
      double scale = Lunch.MM_PER_METRE * Math.min(1, FARTHEST_GOAL_M / reach);
      goalX.set(person, (int) Math.round(goal.x() * scale));
      goalY.set(person, (int) Math.round(goal.y() * scale));
    } else {
      goalX.set(person, Field.NO_NUMBER);
      goalY.set(person, Field.NO_NUMBER);
    }
  }

  static LunchAction readAction(Table actions, int person) {
    LunchAction.Type type = TYPES[actions.column(LunchSchema.TYPE).get(person)];
    int x = actions.column(LunchSchema.GOAL_X).get(person);
    int y = actions.column(LunchSchema.GOAL_Y).get(person);
    int item = actions.column(LunchSchema.ITEM).get(person);
    return new LunchAction(
        type,
        x == Field.NO_NUMBER ? null : Point.ofMillimetres(x, y),
        item == Field.NONE ? null : Item.ALL.get(item));
  }

  void act() {
    for (int person = 0; person < people.idLimit(); person++) {
      if (!bags.isAtBag(person)) {
        people.activity.set(person, Activity.WAITING);
      }
      Refusal refusal = actions.has(person) ? attempt(person) : null;
      if (refusal != null) {
        arena.refuse(person, person, refusal);
      }
    }
  }

  private @Nullable Refusal attempt(int person) {
    return switch (TYPES[type.get(person)]) {
      case WAIT -> null;
      case MOVE -> move(person);
      case TAKE_OUT -> bags.takeOut(person, item.get(person));
      case CANCEL -> bags.cancel(person);
      case PUT_BACK -> bags.putBack(person);
      case EAT -> bags.eat(person);
    };
  }

  private @Nullable Refusal move(int person) {
    if (goalX.get(person) == Field.NO_NUMBER) {
      return Refusal.BAD_POINT;
    }
    if (bags.isAtBag(person)) {
      return Refusal.AT_THE_BAG;
    }
    Geometry.stepToward(people, person, goalX.get(person), goalY.get(person), Lunch.PERSON_STEP_MM);
    if (people.x.get(person) != people.x.before(person)
        || people.y.get(person) != people.y.before(person)) {
      people.activity.set(person, Activity.WALKING);
    }
    return null;
  }
}
