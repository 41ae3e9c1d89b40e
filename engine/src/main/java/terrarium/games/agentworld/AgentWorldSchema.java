package terrarium.games.agentworld;

import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Predictor;
import terrarium.world.Schema;
import terrarium.world.Series;

/** What an AgentWorld replay records. An agent's id is its seat. */
final class AgentWorldSchema {
  enum Refusal {
    INVALID_ACTION
  }

  static final Field CHOICE = Field.choice("type", AgentAction.class);
  static final Field X = Field.integer("x");
  static final Field Y = Field.integer("y");
  static final Field FACING = Field.choice("facing", Direction.class);
  static final Field ENERGY = Field.integer("energy");
  static final Kind AGENT = Kind.of("agent", X, Y, FACING, ENERGY);

  static final String PLANT = "plant";
  static final String PREDATOR = "predator";
  static final String NAME = "name";
  static final Field TYPE = Field.integer("type");
  static final Field BLOOM = Field.integer("bloom");

  /** Turns into a plant's cycle, or a predator's life. */
  static final Field AGE = Field.integer("age").predictedBy(Predictor.VELOCITY);

  static final Field WIDTH = Field.integer("width");
  static final Field HEIGHT = Field.integer("height");
  static final Kind GRID = Kind.of("grid", WIDTH, HEIGHT);

  static final Field WHO = Field.reference("agent", AGENT.name());
  static final Field SQUARES = Field.integer("squares");
  static final Field OPPONENT = Field.reference("opponent", AGENT.name());
  static final Field EATEN = Field.reference(PLANT, PLANT);
  static final Field ATTACKER = Field.reference(PREDATOR, PREDATOR);
  static final Field AMOUNT = Field.integer("energy");
  static final EventKind MOVED =
      EventKind.of("moved", "Agent {agent} moved {squares}", WHO, SQUARES);
  static final EventKind ATE =
      EventKind.of("ate", "Agent {agent} ate {energy} from plant {plant}", WHO, EATEN, AMOUNT);
  static final EventKind FOUGHT =
      EventKind.highlight("fought", "Agent {agent} fought agent {opponent}", WHO, OPPONENT);
  static final EventKind ATTACKED =
      EventKind.of(
          "attacked", "Agent {agent} lost {energy} to predator {predator}", WHO, ATTACKER, AMOUNT);
  static final EventKind DIED =
      EventKind.highlight("died", "Agent {agent} died at ({x}, {y})", WHO, X, Y);

  private AgentWorldSchema() {}

  static Schema of(Environment environment) {
    Field plantName =
        Field.choice(NAME, environment.plants().stream().map(Environment.PlantType::name).toList());
    Field predatorName =
        Field.choice(
            NAME, environment.predators().stream().map(Environment.PredatorType::name).toList());
    return Schema.builder()
        .action(CHOICE)
        .refusals(Refusal.class)
        .kinds(
            AGENT,
            Kind.of(PLANT, X, Y, TYPE, plantName, BLOOM, AGE),
            Kind.of(PREDATOR, X, Y, TYPE, predatorName, AGE),
            GRID)
        .events(MOVED, ATE, FOUGHT, ATTACKED, DIED)
        .series(Series.each("Energy", AGENT, ENERGY))
        .build();
  }
}
