package terrarium.games.lunch;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.LunchView.Animal;
import terrarium.games.lunch.LunchView.Person;

/** Puts animals where a view shows them, with the headings that an earlier view gives away. */
record AnimalsFromViews(LunchView view, LunchView before) {

  void restore(Animals animals, Function<LunchView, List<Animal>> species) {
    @Nullable Point[] now = byId(species.apply(view), animals.idLimit());
    @Nullable Point[] then = byId(species.apply(before), animals.idLimit());
    for (int id = 0; id < now.length; id++) {
      Point to = now[id];
      Point from = then[id];
      if (to == null) {
        animals.leave(id);
        continue;
      }
      animals.place(id, to);
      if (from != null) {
        Motion motion = Motion.between(from, to, view.tick() - before.tick());
        if (motion.isFullStep(animals.stepMm) && !to.isOnEdge() && !wasChasing(from, motion)) {
          animals.head(id, motion);
        }
      }
    }
  }

  /** A chase tells nothing of a heading, since a new one is drawn when it ends. */
  private boolean wasChasing(Point from, Motion motion) {
    for (Person person : view.people()) {
      if (before.people().get(person.id()).food() != null
          && motion.isInLine(from, person.position())) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Point[] byId(List<Animal> seen, int count) {
    @Nullable Point[] positions = new Point[count];
    seen.forEach(animal -> positions[animal.id()] = animal.position());
    return positions;
  }
}
