package terrarium.games.lunch;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.world.World;

/** Tells how a picnic ended. */
final class LunchReport {
  private LunchReport() {}

  static List<String> of(World last) {
    PersonColumns people = new PersonColumns(last);
    int perfect = Item.ALL.stream().mapToInt(item -> item.food().points()).sum();
    List<String> lines = new ArrayList<>();
    boolean anyLeft = false;
    for (int person = 0; person < people.idLimit(); person++) {
      List<String> stolen = new ArrayList<>();
      List<String> left = new ArrayList<>();
      for (Item item : Item.ALL) {
        String food = item.food().name().toLowerCase(Locale.ROOT);
        if (people.itemIs(person, item.ordinal(), Whereabouts.STOLEN)) {
          stolen.add(food);
        } else if (!people.itemIs(person, item.ordinal(), Whereabouts.FINISHED)) {
          left.add(food + " (" + people.left[item.ordinal()].get(person) + " s)");
        }
      }
      anyLeft |= !left.isEmpty();
      lines.add(
          String.format(
              Locale.ROOT,
              "person %d: %2d of %d points%s%s",
              person,
              people.points.get(person),
              perfect,
              listed("stolen", stolen),
              listed("left", left)));
    }
    int total = last.scores().get(0);
    lines.add(
        String.format(
            Locale.ROOT,
            "The family scored %d, or %.1f a person. %s at tick %d.",
            total,
            total / (double) people.idLimit(),
            anyLeft ? "Time ran out" : "The food was gone",
            last.tick()));
    return lines;
  }

  private static String listed(String heading, List<String> items) {
    return items.isEmpty() ? "" : "; " + heading + ": " + String.join(", ", items);
  }
}
