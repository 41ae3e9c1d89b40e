package terrarium.games.lunch;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Arena;
import terrarium.game.Game;
import terrarium.game.Invariant;
import terrarium.game.Lineup;
import terrarium.game.Owner;
import terrarium.game.Parameter;
import terrarium.game.Rules;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.player.Simulation;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/** The game, its parameters and the numbers in its rules. Lengths are in millimetres. */
public final class Lunch implements Game<LunchView, LunchAction> {
  public static final int MM_PER_METRE = 1000;
  public static final int EDGE_MM = 50_000;
  public static final int PERSON_STEP_MM = 1000;
  public static final int BAG_TICKS = 10;

  public static final int MONKEY_STEP_MM = 1000;
  public static final int MONKEY_SIGHT_MM = 40_000;
  public static final int MONKEY_SHYNESS_MM = 2000;
  public static final int MONKEY_REACH_MM = 5000;
  public static final int MONKEYS_TO_STEAL = 3;

  public static final int GOOSE_STEP_MM = 3000;
  public static final int GOOSE_SIGHT_MM = 20_000;
  public static final int GOOSE_REACH_MM = 2000;

  static final Parameter TIME =
      Parameter.integer("time", 3600, 1, 1_000_000, "Length of the game in seconds").withFlag('T');
  static final Parameter FAMILY =
      Parameter.integer("family", 4, 1, 100, "People in the family")
          .withFlag('f')
          .followingPlayers();
  static final Parameter MONKEYS =
      Parameter.integer("monkeys", 30, 0, 10_000, "Monkeys in the field").withFlag('m');
  static final Parameter GEESE =
      Parameter.integer("geese", 15, 0, 10_000, "Geese in the field").withFlag('g');
  static final Parameter STEAL_FIRST =
      Parameter.toggle("steal-first", "Animals steal before they move, as in 2019").addedLater();

  @Override
  public String name() {
    return "lunch";
  }

  @Override
  public String description() {
    return "A family tries to finish its picnic before monkeys and geese take it";
  }

  @Override
  public int rulesVersion() {
    return 1;
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(TIME, FAMILY, MONKEYS, GEESE, STEAL_FIRST);
  }

  @Override
  public int seats(Settings settings, int playersListed) {
    return settings.number(FAMILY);
  }

  @Override
  public Schema schema(Setup setup) {
    return LunchSchema.SCHEMA;
  }

  @Override
  public Owner ownerOf(Kind kind) {
    return kind.name().equals(LunchSchema.PERSON.name())
        ? new Owner.SeatOfSameId()
        : new Owner.Nobody();
  }

  @Override
  public Rules start(Arena<LunchView, LunchAction> arena) {
    return new LunchRules(arena).start();
  }

  @Override
  public List<Invariant> invariants(Setup setup, World world) {
    return LunchInvariants.of(world, setup.settings().isOn(STEAL_FIRST));
  }

  @Override
  public Class<LunchPlayer> playerType() {
    return LunchPlayer.class;
  }

  @Override
  public Class<LunchAction> actionType() {
    return LunchAction.class;
  }

  @Override
  public Optional<Simulation<LunchView, LunchAction>> simulate(
      LunchView view, @Nullable LunchView previous, long seed) {
    return Optional.of(view.simulate(previous, seed));
  }

  @Override
  public int actionsPerActor() {
    return 1;
  }

  @Override
  public Optional<LunchAction> answerIn(Table actions, List<Integer> rows) {
    return Optional.of(rows.isEmpty() ? LunchAction.WAIT : Family.readAction(actions, rows.get(0)));
  }

  @Override
  public int mostTicks(Setup setup) {
    return setup.settings().number(TIME);
  }

  @Override
  public List<String> report(Setup setup, World last) {
    return LunchReport.of(last);
  }

  @Override
  public Lineup lineup() {
    return Lineup.SUBSETS;
  }

  @Override
  public boolean isCooperative() {
    return true;
  }
}
