package terrarium.games.agentworld;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import terrarium.game.InputException;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.world.Column;
import terrarium.world.Table;

/** Plants and predators as an environment's file makes them, where other tests place them. */
class WildlifeTest {
  private final List<AgentView> views = new ArrayList<>();

  private Match match(String environment) {
    AgentWorld game = new AgentWorld();
    Settings settings =
        new Settings(
            Map.of("environment", "e"), Map.of("environment", new TextFile("e", environment)));
    Agent watcher =
        view -> {
          views.add(view);
          return null;
        };
    return Match.start(
        game, Setup.of(game, settings, 1, 1), List.of(Entrant.of("watcher", () -> watcher)));
  }

  private static int[] values(Table table, String field) {
    return table.column(field).snapshot(table.count());
  }

  @Test
  void everyEmptySquareTriesTheLastKindOfPlantFirst() {
    String sure = " DEFINE VEGETATION FREQUENCY: 1 BLOOM: 5";
    Table plants = match("SIZE-X: 4 SIZE-Y: 3" + sure + sure).world().table("plant");
    assertThat(values(plants, "type")).hasSize(11).containsOnly(1);
    assertThat(values(plants, "name")).containsOnly(1);
    assertThat(match("SIZE-X: 4 SIZE-Y: 3" + sure).world().table("plant").count()).isEqualTo(11);
  }

  @Test
  void plantsGrowAsOftenAsTheirFrequencySays() {
    Match match = match("SIZE-X: 100 SIZE-Y: 100 DEFINE VEGETATION FREQUENCY: 0.1 BLOOM: 5");
    assertThat(match.world().table("plant").count()).isBetween(900, 1100);
  }

  @Test
  void predatorsStartAtAnyAgeAndReappearElsewhereWhenOld() {
    Match match =
        match(
            "SIZE-X: 90 SIZE-Y: 90 DEFINE PREDATOR NUM-INSTANCES: 0"
                + " DEFINE PREDATOR LIFE-SPAN: 4 NUM-INSTANCES: 1 DEFINE PREDATOR LIFE-SPAN: 4 NUM-INSTANCES: 40");
    Table predators = match.world().table("predator");
    assertThat(values(predators, "type")).containsOnly(1, 2);
    assertThat(values(predators, "age")).containsOnly(0, 1, 2, 3);
    match.advance();
    Column age = predators.column("age");
    Column x = predators.column("x");
    assertThat(IntStream.range(0, 41))
        .allMatch(id -> age.get(id) == (age.before(id) + 1) % 4)
        .anyMatch(id -> age.get(id) == 0 && Math.abs(x.get(id) - x.before(id)) > 1);
  }

  @Test
  void aPredatorThatBitesStaysAndItsBiteIsToldOnce() {
    Scenario scene = new Scenario("...../..v../..P../.....");
    for (int turn = 0; turn < 5; turn++) {
      assertThat(scene.play("STAY").picture()).isEqualTo("...../..v../..P../.....");
    }
    assertThat(scene.views.get(0).events()).containsExactly(new Experience.Attacked(0, -100));
    assertThat(new Scenario(".../.P./.^.").play("STAY").rules.agents.energy.get(0)).isEqualTo(899);
  }

  @Test
  void anAgentSeesFiveRowsWithItsRightOnTheRight() {
    AgentView view = new Scenario("..*/.^.").play("STAY").views.get(0);
    assertThat(view.percepts()).extracting(List::size).containsExactly(3, 5, 7, 9, 11);
    assertThat(view.at(1, 1)).isInstanceOf(Percept.Vegetation.class);
  }

  @Test
  void aMatchLastsExactlyItsLength() {
    assertThat(match("SIMULATION-LENGTH: 7").finish().tick()).isEqualTo(7);
    assertThat(views).hasSize(7);
  }

  @Test
  void agentsAndPredatorsMayFillTheGridButNotOverfillIt() {
    String grid = "SIZE-X: 2 SIZE-Y: 2 DEFINE PREDATOR NUM-INSTANCES: ";
    assertThat(match(grid + 3).world().table("predator").count()).isEqualTo(3);
    assertThatThrownBy(() -> match(grid + 4)).isInstanceOf(InputException.class);
  }

  @Test
  void bothVersionsOfTheRulesRun() {
    assertThat(IntStream.range(0, 5).filter(new AgentWorld()::canRun)).containsExactly(1, 2);
  }
}
