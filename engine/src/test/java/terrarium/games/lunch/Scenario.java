package terrarium.games.lunch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Setup;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.world.Event;
import terrarium.world.World;

/** A picnic in which the test places everyone and gives each tick's actions. */
final class Scenario {
  final Match match;
  final World world;
  final PersonColumns people;
  final PositionColumns monkeys;
  final PositionColumns geese;
  final List<LunchView> views = new ArrayList<>();
  private LunchAction[] actions = {};

  Scenario(int family, int monkeyCount, int gooseCount) {
    this(family, monkeyCount, gooseCount, false);
  }

  Scenario(int family, int monkeyCount, int gooseCount, boolean stealFirst) {
    Lunch lunch = new Lunch();
    LunchPlayer puppet =
        view -> {
          views.add(view);
          return view.seat() < actions.length ? actions[view.seat()] : null;
        };
    Map<String, String> typed =
        Map.of(
            "family",
            "" + family,
            "monkeys",
            "" + monkeyCount,
            "geese",
            "" + gooseCount,
            "steal-first",
            "" + stealFirst);
    match =
        Match.start(
            lunch, Setup.of(lunch, typed, 1, 1), List.of(Entrant.of("puppet", () -> puppet)));
    world = match.world();
    people = new PersonColumns(world);
    monkeys = new PositionColumns(world, LunchSchema.MONKEY);
    geese = new PositionColumns(world, LunchSchema.GOOSE);
  }

  /** Sets the actions that are repeated from now on, one for each person. */
  Scenario intend(LunchAction... next) {
    actions = next;
    return this;
  }

  Scenario play(LunchAction... next) {
    intend(next).match.advance();
    assertThat(match.violation()).isEmpty();
    return this;
  }

  Scenario repeat(int ticks, LunchAction... next) {
    for (int i = 0; i < ticks; i++) {
      play(next);
    }
    return this;
  }

  /** Has the first people each take out an item, with all animals kept far away. */
  Scenario holding(Item... items) {
    play(Stream.of(items).map(LunchAction::takeOut).toArray(LunchAction[]::new)).repeat(8);
    for (PositionColumns animals : List.of(monkeys, geese)) {
      IntStream.range(0, animals.idLimit()).forEach(id -> place(animals, id, -45_000, -45_000));
    }
    return play();
  }

  static void place(PositionColumns bodies, int id, int x, int y) {
    bodies.x.set(id, x);
    bodies.y.set(id, y);
  }

  static List<Integer> at(PositionColumns bodies, int id) {
    return List.of(bodies.x.get(id), bodies.y.get(id));
  }

  Object person(int id, String field) {
    return people.table.value(people.table.kind().field(field), id);
  }

  Object target(PositionColumns animals, int id) {
    return animals.table.value(LunchSchema.TARGET, id);
  }

  List<String> events() {
    return world.events().stream().map(Event::toString).toList();
  }
}
