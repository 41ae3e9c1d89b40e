package coins;

import java.util.Arrays;
import java.util.List;
import terrarium.game.Arena;
import terrarium.game.Breach;
import terrarium.game.Game;
import terrarium.game.Invariant;
import terrarium.game.Owner;
import terrarium.game.Parameter;
import terrarium.game.Rules;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Series;
import terrarium.world.Table;
import terrarium.world.World;

/** Runners race for a coin, which lands somewhere else each time that it is taken. */
public final class Coins implements Game<Runner.View, Runner.Step> {
  static final int SIDE = 12;
  static final Parameter TICKS = Parameter.integer("ticks", 200, 1, 100_000, "Length of the game");

  static final Field X = Field.integer("x");
  static final Field Y = Field.integer("y");
  static final Field DX = Field.integer("dx");
  static final Field DY = Field.integer("dy");
  static final Kind RUNNER = Kind.of("runner", X, Y);
  static final Kind COIN = Kind.of("coin", X, Y);
  static final EventKind TAKEN =
      EventKind.highlight(
          "taken", "Runner {runner} took the coin", Field.reference("runner", RUNNER.name()));

  @Override
  public String name() {
    return "coins";
  }

  @Override
  public String description() {
    return "Race for a coin";
  }

  @Override
  public int rulesVersion() {
    return 1;
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(TICKS);
  }

  @Override
  public int seats(Settings settings, int playersListed) {
    return playersListed;
  }

  @Override
  public Schema schema(Setup setup) {
    return Schema.builder()
        .action(DX, DY)
        .kinds(RUNNER, COIN)
        .events(TAKEN)
        .series(Series.scores("Coins"))
        .build();
  }

  @Override
  public Owner ownerOf(Kind kind) {
    return kind.equals(RUNNER) ? new Owner.SeatOfSameId() : new Owner.Nobody();
  }

  @Override
  public Rules start(Arena<Runner.View, Runner.Step> arena) {
    return new CoinsRules(arena);
  }

  @Override
  public List<Invariant> invariants(Setup setup, World world) {
    Table runners = world.table(RUNNER);
    return List.of(
        Invariant.ofStep(
            "short-steps",
            "A runner goes one square a tick",
            () -> {
              for (int id = 0; id < runners.idLimit(); id++) {
                for (Field axis : List.of(X, Y)) {
                  if (Math.abs(runners.column(axis).get(id) - runners.column(axis).before(id))
                      > 1) {
                    throw new Breach(runners, id, axis, "jumped");
                  }
                }
              }
            }));
  }

  @Override
  public Class<Runner> playerType() {
    return Runner.class;
  }

  @Override
  public Class<Runner.Step> actionType() {
    return Runner.Step.class;
  }

  @Override
  public int actionsPerActor() {
    return 1;
  }

  @Override
  public List<String> report(Setup setup, World last) {
    return List.of("Coins taken: " + Arrays.toString(last.scores().snapshot(setup.seats())));
  }
}
