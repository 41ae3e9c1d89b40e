package terrarium.games.agentworld;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import terrarium.game.Arena;
import terrarium.game.Game;
import terrarium.game.Interpreter;
import terrarium.game.Invariant;
import terrarium.game.Owner;
import terrarium.game.Parameter;
import terrarium.game.Rules;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/** The game, its parameter and the numbers in its rules. */
public final class AgentWorld implements Game<AgentView, AgentAction> {
  public static final int STAY_COST = 1;
  public static final int TURN_COST = 2;
  public static final int EAT_COST = 5;
  public static final int FIGHT_COST = 30;

  /** A move's first square costs this, its second twice this, and its third three times. */
  public static final int STEP_COST = 10;

  public static final int LONGEST_MOVE = 3;
  public static final int SIGHT_ROWS = 5;

  static final Parameter ENVIRONMENT =
      Parameter.file("environment", "An environment file (default: a meadow with a few foxes)");

  @Override
  public String name() {
    return "agentworld";
  }

  @Override
  public String description() {
    return "Agents forage, fight and flee predators to keep up their energy";
  }

  @Override
  public int rulesVersion() {
    return 2;
  }

  /** Version 1 finds other empty squares on a nearly full grid. */
  @Override
  public boolean canRun(int version) {
    return version == 1 || version == rulesVersion();
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(ENVIRONMENT);
  }

  @Override
  public int seats(Settings settings, int playersListed) {
    return playersListed;
  }

  @Override
  public Schema schema(Setup setup) {
    return AgentWorldSchema.of(Environment.of(setup));
  }

  @Override
  public Owner ownerOf(Kind kind) {
    return kind.name().equals(AgentWorldSchema.AGENT.name())
        ? new Owner.SeatOfSameId()
        : new Owner.Nobody();
  }

  @Override
  public Rules start(Arena<AgentView, AgentAction> arena) {
    return new AgentWorldRules(arena);
  }

  @Override
  public List<Invariant> invariants(Setup setup, World world) {
    return new AgentWorldInvariants(Environment.of(setup), world).all();
  }

  @Override
  public Class<Agent> playerType() {
    return Agent.class;
  }

  @Override
  public Class<AgentAction> actionType() {
    return AgentAction.class;
  }

  @Override
  public Optional<Interpreter> interpreterFor(Path path) {
    return SchemeAgent.interpreterFor(path);
  }

  @Override
  public int actionsPerActor() {
    return 1;
  }

  @Override
  public Optional<AgentAction> answerIn(Table actions, List<Integer> rows) {
    return Optional.of(
        rows.isEmpty()
            ? AgentAction.STAY
            : AgentAction.ALL.get(actions.column(AgentWorldSchema.CHOICE).get(rows.get(0))));
  }

  @Override
  public int mostTicks(Setup setup) {
    return Environment.of(setup).turns();
  }

  @Override
  public List<String> report(Setup setup, World last) {
    Table agents = last.table(AgentWorldSchema.AGENT);
    return IntStream.range(0, setup.seats())
        .mapToObj(
            seat -> {
              int score = last.scores().get(seat);
              return "agent "
                  + seat
                  + " scored "
                  + score
                  + ": "
                  + (agents.has(seat)
                      ? "alive after "
                          + last.tick()
                          + " turns, with "
                          + agents.column(AgentWorldSchema.ENERGY).get(seat)
                          + " energy"
                      : "died in turn " + (score + 1));
            })
        .toList();
  }
}
