package terrarium.games.lunch;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.LunchView.Animal;
import terrarium.games.lunch.LunchView.Person;

/** Puts animals where a view shows them, with the headings that an earlier view gives away. */
record AnimalsFromViews(LunchView view, LunchView before) {

  void restore(Animals animals, Function<LunchView, List<Animal>> species) {
    @Nullable Point[] then = byId(species.apply(before), animals.count());
    for (Animal animal : species.apply(view)) {
      animals.enter(animal.id());
      animals.place(animal.id(), animal.position());
      Motion heading = headingOf(then[animal.id()], animal.position(), animals.stepMm);
      if (heading == null) {
        animals.drawHeading(animal.id());
      } else {
        animals.head(animal.id(), heading);
      }
    }
  }

  private @Nullable Motion headingOf(@Nullable Point from, Point to, int stepMm) {
    if (from == null || to.isOnEdge()) {
      return null;
    }
    Motion motion = Motion.between(from, to, view.tick() - before.tick());
    return motion.isFullStep(stepMm) && !wasChasing(from, motion) ? motion : null;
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
