package terrarium.games.agentworld;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.Tampering;
import terrarium.world.World;

/**
 * A match drawn as text, with rows separated by slashes: {@code ^ > v <} are agents, numbered in
 * reading order, {@code *} is a plant in bloom, and {@code P} a predator.
 */
final class Scenario {
  static final int ENERGY = 1000;
  static final int BLOOM = 101;

  final Match match;
  final World world;
  final Map<Integer, AgentView> views = new HashMap<>();
  AgentWorldRules rules;
  private List<AgentAction> actions = List.of();

  Scenario(String picture) {
    String[] rows = picture.split("/", -1);
    String cells = String.join("", rows);
    String file =
        "SIZE-X: "
            + rows[0].length()
            + " SIZE-Y: "
            + rows.length
            + " DEFAULT-ENERGY: "
            + ENERGY
            + " DEFINE VEGETATION FREQUENCY: 0 INCUBATION: 2 BLOOM: "
            + BLOOM
            + " 7"
            + " DEFINE PREDATOR DAMAGE: 100 LIFE-SPAN: 1000000 NUM-INSTANCES: "
            + cells.replaceAll("[^P]", "").length();
    Settings settings =
        new Settings(Map.of("environment", "e"), Map.of("environment", new TextFile("e", file)));
    List<Entrant> entrants =
        IntStream.range(0, cells.replaceAll("[^v<>^]", "").length())
            .mapToObj(seat -> Entrant.of("puppet", () -> (Agent) view -> decide(seat, view)))
            .toList();
    AgentWorld real = new AgentWorld();
    Game<AgentView, AgentAction> staged =
        Tampering.withRules(
            real, (random, world) -> arrange((AgentWorldRules) random, cells, rows[0].length()));
    match = Match.start(staged, Setup.of(real, settings, 1, entrants.size()), entrants);
    world = match.world();
  }

  private AgentWorldRules arrange(AgentWorldRules random, String cells, int width) {
    rules = random;
    for (PositionColumns kind : List.of(rules.agents, rules.predators)) {
      IntStream.range(0, kind.table.count()).forEach(id -> rules.grid.lift(kind, id));
    }
    for (int cell = 0, agent = 0, predator = 0; cell < cells.length(); cell++) {
      int facing = "^>v<".indexOf(cells.charAt(cell));
      if (facing >= 0) {
        rules.grid.put(rules.agents, agent, cell % width, cell / width);
        rules.agents.facing.set(agent++, facing);
      } else if (cells.charAt(cell) == 'P') {
        rules.grid.put(rules.predators, predator++, cell % width, cell / width);
      } else if (cells.charAt(cell) == '*') {
        rules.plants.plant(rules.grid, cell % width, cell / width, 0, 2);
      }
    }
    return rules;
  }

  private AgentAction decide(int seat, AgentView view) {
    views.put(seat, view);
    return seat < actions.size() ? actions.get(seat) : null;
  }

  /** The actions are words, one for each agent. */
  Scenario intend(String words) {
    actions = Stream.of(words.split(" +", -1)).map(AgentAction::named).toList();
    return this;
  }

  Scenario play(String words) {
    intend(words).match.advance();
    assertThat(match.violation()).isEmpty();
    return this;
  }

  String picture() {
    StringBuilder text = new StringBuilder();
    for (int y = 0; rules.grid.contains(0, y); y++) {
      text.append(y == 0 ? "" : "/");
      for (int x = 0; rules.grid.contains(x, y); x++) {
        int agent = rules.grid.idAt(rules.agents, x, y);
        text.append(
            agent >= 0
                ? "^>v<".charAt(rules.agents.facing.get(agent))
                : rules.grid.isEmpty(x, y)
                    ? '.'
                    : rules.grid.idAt(rules.plants, x, y) >= 0 ? '*' : 'P');
      }
    }
    return text.toString();
  }
}
