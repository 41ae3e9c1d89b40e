package terrarium.games.agentworld;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.game.Rng;
import terrarium.game.TextFile;
import terrarium.match.Tampering;
import terrarium.world.Column;
import terrarium.world.Event;

class AgentWorldTest {
  /** Agent 0 starts with the bonus more than the others. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      staying                   | >.      | 0 | STAY | >. | -1
      an invalid word           | >.      | 0 | DANCE | >. | -1
      turning                   | ^^^     | 0 | TURN-LEFT TURN-RIGHT TURN-AROUND | <>v | -2 -2 -2
      one, two, three squares   | >.../>.../>... | 0 | MOVE-PASSIVE-1 MOVE-AGGRESSIVE-2 MOVE-PASSIVE-3 | .>../..>./...> | -10 -30 -60
      the edge and a plant      | .>../>.*./..>* | 0 | MOVE-PASSIVE-3 MOVE-PASSIVE-3 MOVE-PASSIVE-3 | ...>/.>*./..>* | -30 -10 -1
      an agent that stays       | >>.     | 0 | MOVE-AGGRESSIVE-1 STAY | >>. | -1 -1
      following                 | ...<<<  | 0 | MOVE-PASSIVE-2 MOVE-PASSIVE-2 MOVE-PASSIVE-2 | .<<<.. | -30 -30 -30
      swapping                  | ><      | 0 | MOVE-AGGRESSIVE-1 MOVE-AGGRESSIVE-1 | >< | -1 -1
      passive movers            | >.<     | 0 | MOVE-PASSIVE-1 MOVE-PASSIVE-1 | >.< | -1 -1
      one aggressive mover      | >.<     | 9 | MOVE-PASSIVE-1 MOVE-AGGRESSIVE-1 | ><. | -1 -10
      a fight for a square      | >.<     | 1 | MOVE-AGGRESSIVE-1 MOVE-AGGRESSIVE-1 | .>< | -40 -30
      a tie for a square        | >.<     | 0 | MOVE-AGGRESSIVE-1 MOVE-AGGRESSIVE-1 | >.< | -30 -30
      a fight in the second pass | >...<  | 1 | MOVE-AGGRESSIVE-2 MOVE-AGGRESSIVE-2 | ..><. | -60 -40
      three for a square        | .v./>.</.^. | 1 | MOVE-AGGRESSIVE-1 MOVE-AGGRESSIVE-1 MOVE-AGGRESSIVE-1 MOVE-PASSIVE-1 | .../>v</.^. | -70 -60 -60 -1
      two of three tie          | .v./>.< | -1 | MOVE-AGGRESSIVE-1 MOVE-AGGRESSIVE-1 MOVE-AGGRESSIVE-1 | .v./>.< | -60 -60 -60
      eating nothing            | >.      | 0 | EAT-PASSIVE | >. | -1
      eating alone              | >*      | 0 | EAT-PASSIVE | >* | 96
      sharing, rounded up       | >*<     | 0 | EAT-PASSIVE EAT-PASSIVE | >*< | 46 46
      one aggressive eater      | >*<     | 9 | EAT-PASSIVE EAT-AGGRESSIVE | >*< | -5 96
      a fight for a plant       | >*<     | 1 | EAT-AGGRESSIVE EAT-AGGRESSIVE | >*< | 71 -30
      a tie for a plant         | >*<     | 0 | EAT-AGGRESSIVE EAT-AGGRESSIVE | >*< | -30 -30
      three for a plant         | .v./>*</.^. | 1 | EAT-AGGRESSIVE EAT-AGGRESSIVE EAT-AGGRESSIVE EAT-PASSIVE | .v./>*</.^. | 41 -60 -60 -5
      the gain before the cost  | >*      | -999 | EAT-PASSIVE | >* | 96
      a predator bites all sides | >P<    | 0 | MOVE-PASSIVE-1 STAY | >P< | -101 -101
      a predator's nearest row  | ^.P..^  | 0 | STAY STAY | ^P...^ | -1 -1
      a predator's tie goes up  | .^/P.   | 0 | STAY | P^/.. | -1
      """)
  void eachRowOfTheTables(
      String name, String before, int bonus, String actions, String after, String changes) {
    Scenario scene = new Scenario(before);
    scene.rules.agents.energy.add(0, bonus);
    assertThat(scene.play(actions).picture()).isEqualTo(after);
    Column energy = scene.rules.agents.energy;
    assertThat(
            IntStream.range(0, scene.rules.agents.seats())
                .mapToObj(agent -> "" + (energy.get(agent) - energy.before(agent)))
                .collect(joining(" ")))
        .isEqualTo(changes);
  }

  @ParameterizedTest
  @CsvSource({
    "STAY STAY, 7 0 0 101",
    "EAT-PASSIVE STAY, 0 0 101 7",
    "EAT-AGGRESSIVE EAT-AGGRESSIVE, 7 0 0 101"
  })
  void eatingRestartsAPlantsCycleAndATieDoesNot(String actions, String blooms) {
    Scenario scene = new Scenario(">*<").play(actions);
    assertThat(
            Stream.generate(
                    () ->
                        ""
                            + ((Percept.Vegetation) scene.play("STAY").views.get(0).at(1, 0))
                                .bloom())
                .limit(4)
                .collect(joining(" ")))
        .isEqualTo(blooms);
  }

  @Test
  void anAgentDiesTheMomentItHasNoEnergyAndScoresTheTurnsItLived() {
    Scenario scene = new Scenario(">.../...^").play("STAY").play("STAY");
    scene.rules.agents.energy.set(0, 30);
    assertThat(scene.play("MOVE-PASSIVE-3").world.events())
        .extracting(Event::toString)
        .containsExactly("Agent 0 died at (2, 0)");
    assertThat(scene.play("STAY").world.scores().snapshot(2)).containsExactly(2, 4 + 996);
  }

  @Test
  void perceptsRunFromLeftToRightAndEventsAreNewestFirst() {
    Scenario scene = new Scenario("P../>*./.^.").play("EAT-PASSIVE").play("STAY");
    assertThat(scene.views.get(0).percepts().get(0))
        .containsExactly(
            Percept.EMPTY,
            new Percept.Vegetation(0, 0),
            new Percept.Rival(1, 9, Percept.Facing.LEFT));
    assertThat(scene.views.get(0).percepts().get(2)).hasSize(7).containsOnly(Percept.BARRIER);
    assertThat(scene.views.get(0).events())
        .containsExactly(new Experience.Attacked(0, -100), new Experience.Ate(0, Scenario.BLOOM));
  }

  @Property(tries = 60, seed = "15")
  void turningTheWorldAQuarterLeavesEveryonesPerceptsAsTheyWere(@ForAll long seed) {
    Rng random = new Rng(seed);
    char[][] grid = new char[9][7];
    Stream.of(grid)
        .forEach(
            row ->
                IntStream.range(0, 7)
                    .forEach(x -> row[x] = "......**P^>v<".charAt(random.nextInt(13))));
    Scenario upright = new Scenario(Stream.of(grid).map(String::new).collect(joining("/")));
    Scenario turned =
        new Scenario(
            IntStream.range(0, 7)
                .mapToObj(
                    x ->
                        IntStream.range(0, 9)
                            .mapToObj(y -> "" + ".*P>v<^".charAt(".*P^>v<".indexOf(grid[8 - y][x])))
                            .collect(joining()))
                .collect(joining("/")));
    for (int agent = 0; agent < upright.rules.agents.seats(); agent++) {
      int twin =
          turned.rules.grid.idAt(
              turned.rules.agents,
              8 - upright.rules.agents.y.get(agent),
              upright.rules.agents.x.get(agent));
      assertThat(turned.rules.viewOf(twin).toString().replaceAll("id=\\d+", ""))
          .isEqualTo(upright.rules.viewOf(agent).toString().replaceAll("id=\\d+", ""));
    }
  }

  @Property(tries = 80, seed = "16")
  void noActionsInACrowdBreakAnInvariant(@ForAll long seed) {
    Rng random = new Rng(seed);
    Scenario scene = new Scenario(">.v.</.*..P/>..*</.^.^.");
    while (!scene.match.isOver()) {
      scene.play(
          random
              .ints(7, 0, AgentAction.ALL.size())
              .mapToObj(index -> AgentAction.ALL.get(index).name())
              .collect(joining(" ")));
    }
    assertThat(scene.rules.agents.table.count()).isZero();
  }

  private static final Map<String, Consumer<AgentWorldRules>> FORGERIES =
      Map.of(
          "one-a-square", rules -> rules.agents.x.set(0, 3),
          "straight-moves", rules -> rules.agents.y.set(0, 1),
          "energy-accounts", rules -> rules.agents.energy.add(0, 1),
          "the-dead-stay-dead", rules -> rules.agents.table.remove(0),
          "same-wildlife", rules -> rules.plants.y.set(0, 1),
          "score", rules -> rules.agents.energy.add(0, -1));

  static List<String> invariants() {
    return Tampering.invariantNames(new Scenario(">").match);
  }

  @ParameterizedTest
  @MethodSource("invariants")
  void aDoctoredStateMakesAnInvariantFire(String invariant) {
    Scenario scene = new Scenario(">..*/....").intend("MOVE-PASSIVE-1");
    Tampering.expectBreach(
        scene.match, invariant, world -> FORGERIES.get(invariant).accept(scene.rules));
  }

  @Test
  void anEnvironmentMayBeTypedAsPeopleTypeThem() {
    assertThat(
            EnvironmentReader.read(
                new TextFile(
                    "e",
                    "\uFEFFsize-x:12\r\ndefine Vegetation\r\n name: red clover # sweet\r\n bloom: 1,\r\n 2\r\nSIZE-Y : 9 DEFINE PREDATOR")))
        .isEqualTo(
            new Environment(
                12,
                9,
                500,
                1000,
                List.of(new Environment.PlantType("red clover", 0.01, 100, List.of(1, 2))),
                List.of(new Environment.PredatorType("predator", 10, 10, 1))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      DEFINE SIZE-Z: 3                 | 'SIZE-Z' is not known
      DEFINE SIZE-Y: many              | SIZE-Y must be one whole number from 1 to 500
      DEFINE SIZE-X: 3                 | SIZE-X is set twice
      DEFINE VEGETATION FREQUENCY: 5%  | FREQUENCY must be one number from 0 to 1
      DEFINE VEGETATION DAMAGE: 5      | 'DAMAGE' is not known
      DEFINE VEGETATION BLOOM: 1 two   | each BLOOM must be
      DEFINE                           | the file ends too soon
      """)
  void aMistakeInAnEnvironmentHasItsLine(String line, String message) {
    assertThatThrownBy(
            () -> EnvironmentReader.read(new TextFile("e", "DEFINE SIZE-X: 5\n\n" + line)))
        .hasMessageStartingWith("e:3: " + message);
  }
}
