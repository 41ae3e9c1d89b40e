package terrarium.games.agentworld;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import terrarium.game.Game;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.games.agentworld.LoneAgentModel.Square;
import terrarium.match.BrokenRule;
import terrarium.match.Chain;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.RulePropertyTest;
import terrarium.world.Event;
import terrarium.world.EventKind;
import terrarium.world.Table;
import terrarium.world.World;

class AgentWorldPropertyTest extends RulePropertyTest<AgentWorldPropertyTest.Crowd> {
  record Crowd(List<Chain<AgentAction>> agents, long seed) {}

  AgentWorldPropertyTest() {
    super(new AgentWorld());
  }

  @Property(tries = TRIES, seed = "1")
  void anAgentGoesStraightAheadNoFartherThanItAskedToASquareOfItsOwn(@ForAll("cases") Crowd crowd) {
    Match match = start(crowd);
    World world = match.world();
    Table agents = world.table("agent");
    int[] facings = agents.column("facing").snapshot(agents.count());
    Square[] squares = squaresOf(agents).toArray(Square[]::new);
    afterEachTick(
        match,
        () -> {
          for (int agent : idsOf(agents).toArray()) {
            AgentAction action = crowd.agents().get(agent).at(world.tick());
            Square from = squares[agent];
            squares[agent] = Square.of(agents, agent);
            assertThat(squares[agent])
                .isIn(
                    IntStream.rangeClosed(0, LoneAgentModel.squaresAskedBy(action))
                        .mapToObj(gone -> from.ahead(facings[agent], gone))
                        .toList());
            facings[agent] = (facings[agent] + LoneAgentModel.quartersTurnedBy(action)) % 4;
          }
          assertThat(
                  Stream.of("agent", "plant", "predator")
                      .flatMap(kind -> squaresOf(world.table(kind))))
              .doesNotHaveDuplicates()
              .allMatch(Square::isOnTheGrid);
        });
  }

  @Property(tries = TRIES, seed = "2")
  void aLoneAgentGainsWhatItEatsAndPaysForActionsAndBitesUntilItDies(@ForAll("cases") Crowd crowd) {
    Chain<AgentAction> chain = crowd.agents().get(0);
    Match match = start(new Crowd(List.of(chain), crowd.seed()));
    Table agents = match.world().table("agent");
    LoneAgentModel model = new LoneAgentModel(match.world());
    afterEachTick(
        match,
        () -> {
          model.turn(chain.at(match.world().tick()));
          assertThat(agents.has(0)).as("alive").isEqualTo(model.energy > 0);
          if (agents.has(0)) {
            assertThat(agents.column("energy").get(0)).as("energy").isEqualTo(model.energy);
            assertThat(Square.of(agents, 0)).isEqualTo(model.square);
          }
        });
  }

  @Property(tries = TRIES, seed = "3")
  void aSurvivorScoresTheLengthPlusItsEnergyAndTheDeadTheTurnsThatTheyLived(
      @ForAll("cases") Crowd crowd) {
    Match match = start(crowd);
    Table agents = match.world().table("agent");
    int[] due = new int[crowd.agents().size()];
    afterEachTick(match, () -> idsOf(agents).forEach(agent -> due[agent]++));
    idsOf(agents)
        .forEach(agent -> due[agent] = LoneAgentModel.TURNS + agents.column("energy").get(agent));
    assertThat(match.world().scores().snapshot(due.length)).isEqualTo(due);
  }

  private static IntStream idsOf(Table table) {
    return IntStream.range(0, table.idLimit()).filter(table::has);
  }

  private static Stream<Square> squaresOf(Table table) {
    return idsOf(table).mapToObj(id -> Square.of(table, id));
  }

  @Provide
  @Override
  protected Arbitrary<Crowd> cases() {
    return Combinators.combine(
            Chain.of(Chain.links(Arbitraries.of(AgentAction.class), 1, 2, 4))
                .list()
                .ofMinSize(2)
                .ofMaxSize(8),
            Arbitraries.longs())
        .as(Crowd::new);
  }

  @Override
  protected Match start(Game<?, ?> game, Crowd crowd) {
    Settings settings =
        new Settings(
            Map.of("environment", "e"),
            Map.of("environment", new TextFile("e", LoneAgentModel.ENVIRONMENT)));
    List<Entrant> entrants =
        crowd.agents().stream().map(chain -> Entrant.of("chain", () -> following(chain))).toList();
    return Match.start(game, Setup.of(game, settings, crowd.seed(), entrants.size()), entrants);
  }

  private static Agent following(Chain<AgentAction> chain) {
    PrimitiveIterator.OfInt turns = IntStream.iterate(1, turn -> turn + 1).iterator();
    return view -> chain.at(turns.nextInt());
  }

  @Override
  protected List<BrokenRule<Crowd>> brokenRules() {
    Consumer<Crowd> moves = this::anAgentGoesStraightAheadNoFartherThanItAskedToASquareOfItsOwn;
    Consumer<Crowd> energy = this::aLoneAgentGainsWhatItEatsAndPaysForActionsAndBitesUntilItDies;
    Consumer<Crowd> score =
        this::aSurvivorScoresTheLengthPlusItsEnergyAndTheDeadTheTurnsThatTheyLived;
    return List.of(
        new BrokenRule<>(
            "a move drifts sideways", moves, "straight-moves", AgentWorldPropertyTest::drift),
        new BrokenRule<>(
            "an agent steps onto a plant", moves, "one-a-square", AgentWorldPropertyTest::pushOn),
        new BrokenRule<>(
            "a meal costs 4",
            energy,
            "energy-accounts",
            after(AgentWorldSchema.ATE, AgentWorldPropertyTest::refundOne)),
        new BrokenRule<>(
            "a bite hurts 1 less",
            energy,
            "energy-accounts",
            after(AgentWorldSchema.ATTACKED, AgentWorldPropertyTest::refundOne)),
        new BrokenRule<>(
            "the turn of a death scores",
            score,
            "score",
            after(AgentWorldSchema.DIED, (world, agent) -> world.scores().add(agent, 1))),
        new BrokenRule<>(
            "a survivor scores only its energy",
            score,
            "score",
            world ->
                idsOf(world.table("agent"))
                    .forEach(agent -> world.scores().add(agent, -world.tick()))));
  }

  private static Consumer<World> after(EventKind kind, BiConsumer<World, Integer> mistake) {
    return world ->
        world.events().stream()
            .filter(event -> event.is(kind))
            .forEach(event -> mistake.accept(world, event.get(AgentWorldSchema.WHO)));
  }

  private static void refundOne(World world, int agent) {
    world.table("agent").column("energy").add(agent, 1);
  }

  private static void drift(World world) {
    PositionColumns agents = new PositionColumns(world, "agent");
    if (agents.table.has(0) && agents.x.get(0) != agents.x.before(0)) {
      agents.y.add(0, agents.y.get(0) == 0 ? 1 : -1);
    }
  }

  private static void pushOn(World world) {
    PositionColumns agents = new PositionColumns(world, "agent");
    if (agents.table.has(0) && world.events().contains(new Event(AgentWorldSchema.MOVED, 0, 0))) {
      Square ahead = Square.of(agents.table, 0).ahead(agents.table.column("facing").get(0), 1);
      if (squaresOf(world.table("plant")).anyMatch(ahead::equals)) {
        agents.x.set(0, ahead.x());
        agents.y.set(0, ahead.y());
      }
    }
  }
}
