package terrarium.games.lunch;

import terrarium.game.Arena;
import terrarium.game.SimulatedRules;
import terrarium.games.lunch.LunchSchema.Activity;
import terrarium.world.World;

/** One match of Lunch. */
final class LunchRules implements SimulatedRules<LunchView, LunchAction> {
  private final Arena<LunchView, LunchAction> arena;
  private final World world;
  private final int time;
  private final boolean stealFirst;
  private final PersonColumns people;
  private final Bags bags;
  private final Family family;
  private final Monkeys monkeys;
  private final Geese geese;
  private final LunchViews views;

  LunchRules(Arena<LunchView, LunchAction> arena) {
    this.arena = arena;
    world = arena.world();
    time = arena.setup().settings().number(Lunch.TIME);
    stealFirst = arena.setup().settings().isOn(Lunch.STEAL_FIRST);
    people = new PersonColumns(world);
    for (int person = 0; person < arena.setup().seats(); person++) {
      people.table.add(person);
    }
    bags = new Bags(world, people);
    family = new Family(arena, people, bags);
    monkeys = new Monkeys(arena.setup(), world, people, bags);
    geese = new Geese(arena.setup(), world, people, bags);
    views = new LunchViews(arena.setup(), world, people);
  }

  /** Makes tick 0 of a match. */
  LunchRules start() {
    monkeys.scatter();
    geese.scatter();
    return this;
  }

  @Override
  public void tick() {
    arena.askAll(views::of, family::writeAction);
    family.act();
    if (stealFirst) {
      steal();
    }
    monkeys.move();
    geese.move();
    bags.runTimers();
    if (!stealFirst) {
      steal();
    }
  }

  private void steal() {
    geese.steal();
    monkeys.steal();
  }

  @Override
  public boolean isOver() {
    return world.tick() >= time || bags.areEmpty();
  }

  /** Makes tick 0 into what a view shows. */
  LunchRules restore(LunchView view, LunchView before) {
    new PeopleFromViews(view, before, arena.setup().stream("bags", 0))
        .restore(people, bags, family);
    AnimalsFromViews animals = new AnimalsFromViews(view, before);
    animals.restore(monkeys, LunchView::monkeys);
    animals.restore(geese, LunchView::geese);
    return this;
  }

  @Override
  public LunchView view(int seat) {
    return views.of(seat);
  }

  @Override
  public LunchRules copyIn(Arena<LunchView, LunchAction> other) {
    LunchRules copy = new LunchRules(other);
    copy.bags.continueFrom(bags);
    copy.monkeys.continueFrom(monkeys);
    copy.geese.continueFrom(geese);
    return copy;
  }

  @Override
  public boolean repeatsAction(int seat) {
    return people.is(seat, Activity.WALKING)
        || (people.is(seat, Activity.EATING) && bags.showsFood(seat));
  }
}
