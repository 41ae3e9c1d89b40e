package terrarium.games.lunch;

import java.util.ArrayList;
import java.util.List;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Predictor;
import terrarium.world.Schema;
import terrarium.world.Series;

/** What a Lunch replay records. */
final class LunchSchema {
  enum Activity {
    WAITING,
    WALKING,
    TAKING_OUT,
    PUTTING_BACK,
    EATING
  }

  enum Whereabouts {
    BAGGED,
    HELD,
    FINISHED,
    STOLEN
  }

  enum Refusal {
    AT_THE_BAG,
    HANDS_FULL,
    HANDS_EMPTY,
    ITEM_GONE,
    NOT_TAKING_OUT,
    NO_ITEM_NAMED,
    BAD_POINT
  }

  static final Field Y = metres("y").predictedBy(Predictor.VELOCITY);
  static final Field X = metres("x").predictedBy(Predictor.boxed(Y, Lunch.EDGE_MM));

  static final Field HOLDING = Field.choice("holding", Food.class);
  static final Field VISIBLE = Field.flag("visible");
  static final Field POINTS = Field.integer("points");
  static final Field ACTIVITY = Field.choice("activity", Activity.class);

  /** The item in hand or on its way out of the bag; in an action or event, the one concerned. */
  static final Field ITEM = Field.choice("item", Item.class);

  static final Field TIMER = seconds("timer");
  static final List<Field> WHEREABOUTS =
      Field.labelsOf(Item.class).stream()
          .map(item -> Field.choice(item, Whereabouts.class))
          .toList();
  static final List<Field> LEFT =
      Field.labelsOf(Item.class).stream().map(item -> seconds(item + "Left")).toList();

  static final Kind PERSON = person();
  static final Field TARGET = Field.reference("target", PERSON.name());
  static final Kind MONKEY = Kind.of("monkey", X, Y, TARGET);
  static final Kind GOOSE = Kind.of("goose", X, Y, TARGET);

  static final Field TYPE = Field.choice("type", LunchAction.Type.class);
  static final Field GOAL_X = metres("x");
  static final Field GOAL_Y = metres("y");

  static final Field WHO = Field.reference("person", PERSON.name());
  static final Field THIEF = Field.reference("goose", GOOSE.name());
  static final EventKind FINISHED =
      EventKind.of("finished", "Person {person} finished {item}", WHO, ITEM);
  static final EventKind MONKEY_THEFT =
      EventKind.highlight("monkey_theft", "Monkeys took {item} from person {person}", WHO, ITEM);

  /** It holds the goose's last position, because the goose itself is absent by the tick's end. */
  static final EventKind GOOSE_THEFT =
      EventKind.highlight(
          "goose_theft",
          "Goose {goose} took {item} from person {person}",
          WHO,
          ITEM,
          THIEF,
          metres("x"),
          metres("y"));

  static final Schema SCHEMA =
      Schema.builder()
          .action(TYPE, GOAL_X, GOAL_Y, ITEM)
          .refusals(Refusal.class)
          .kinds(PERSON, MONKEY, GOOSE)
          .events(FINISHED, MONKEY_THEFT, GOOSE_THEFT)
          .series(
              Series.each("Points", PERSON, POINTS),
              Series.total("Monkeys chasing", MONKEY, TARGET))
          .build();

  private LunchSchema() {}

  private static Kind person() {
    List<Field> fields =
        new ArrayList<>(List.of(X, Y, HOLDING, VISIBLE, POINTS, ACTIVITY, ITEM, TIMER));
    for (Item item : Item.ALL) {
      fields.add(WHEREABOUTS.get(item.ordinal()));
      fields.add(LEFT.get(item.ordinal()));
    }
    return new Kind("person", fields);
  }

  private static Field metres(String name) {
    return Field.scaled(name, 3, "m");
  }

  private static Field seconds(String name) {
    return Field.scaled(name, 0, "s").predictedBy(Predictor.VELOCITY);
  }
}
