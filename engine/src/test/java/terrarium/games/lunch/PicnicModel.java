package terrarium.games.lunch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.match.Chain;
import terrarium.world.Event;
import terrarium.world.Kind;
import terrarium.world.World;

/**
 * A family's bags and score, driven by the same actions as a match. It takes from the match only
 * where everyone stands, and works out the thefts itself.
 */
final class PicnicModel {
  record Spot(long x, long y) {
    long squaredMmTo(Spot other) {
      return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
    }

    boolean isWithin(long metres, Spot other) {
      return squaredMmTo(other) <= metres * metres * 1_000_000;
    }
  }

  /** Where everyone is, by id. A goose is null from the tick after it has left. */
  record Places(List<Spot> people, List<Spot> monkeys, List<Spot> geese) {
    static Places in(World world) {
      List<Spot> geese = spots(world, LunchSchema.GOOSE);
      for (Event event : world.events()) {
        if (event.is(LunchSchema.GOOSE_THEFT)) {
          geese.set(
              event.get(LunchSchema.THIEF),
              new Spot(event.get(LunchSchema.X), event.get(LunchSchema.Y)));
        }
      }
      return new Places(spots(world, LunchSchema.PERSON), spots(world, LunchSchema.MONKEY), geese);
    }

    private static List<Spot> spots(World world, Kind kind) {
      PositionColumns bodies = new PositionColumns(world, kind);
      List<Spot> spots = new ArrayList<>();
      for (int id = 0; id < bodies.idLimit(); id++) {
        spots.add(bodies.table.has(id) ? new Spot(bodies.x.get(id), bodies.y.get(id)) : null);
      }
      return spots;
    }
  }

  final List<BagModel> bags;
  private final List<Chain<LunchAction>> chains;
  private final boolean stealFirst;
  private final World world;
  private final Set<Integer> fedGeese = new HashSet<>();
  private Places before;

  PicnicModel(List<Chain<LunchAction>> chains, boolean stealFirst, World world) {
    this.chains = chains;
    this.stealFirst = stealFirst;
    this.world = world;
    bags = Stream.generate(BagModel::new).limit(chains.size()).toList();
    before = Places.in(world);
  }

  /** Plays the tick that the match has just played. */
  void tick() {
    Places now = Places.in(world);
    for (int person = 0; person < bags.size(); person++) {
      bags.get(person).act(chains.get(person).at(world.tick()), world.tick());
    }
    if (stealFirst) {
      steal(now.people(), before);
    }
    bags.forEach(bag -> bag.runTimer(world.tick()));
    if (!stealFirst) {
      steal(now.people(), now);
    }
    before = now;
  }

  int score() {
    return bags.stream().mapToInt(BagModel::points).sum();
  }

  private void steal(List<Spot> people, Places animals) {
    for (int person = 0; person < bags.size(); person++) {
      BagModel bag = bags.get(person);
      Spot spot = people.get(person);
      if ((bag.showsSandwich() && feedsAGoose(spot, animals.geese()))
          || (bag.showsFood()
              && animals.monkeys().stream().filter(monkey -> monkey.isWithin(5, spot)).count()
                  >= 3)) {
        bag.loseItem();
      }
    }
  }

  private boolean feedsAGoose(Spot person, List<Spot> geese) {
    Optional<Integer> nearest =
        IntStream.range(0, geese.size())
            .boxed()
            .filter(goose -> geese.get(goose) != null && !fedGeese.contains(goose))
            .filter(goose -> geese.get(goose).isWithin(2, person))
            .min(Comparator.comparingLong(goose -> geese.get(goose).squaredMmTo(person)));
    nearest.ifPresent(fedGeese::add);
    return nearest.isPresent();
  }
}
