package terrarium.games.agentworld;

import java.util.List;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.game.TextFile;

/** What an environment file sets. */
record Environment(
    int width,
    int height,
    int energy,
    int turns,
    List<PlantType> plants,
    List<PredatorType> predators) {

  record PlantType(String name, double frequency, int incubation, List<Integer> blooms) {
    int cycle() {
      return Math.max(1, incubation + blooms.size());
    }

    int bloomAt(int phase) {
      return phase < incubation || blooms.isEmpty() ? 0 : blooms.get(phase - incubation);
    }
  }

  record PredatorType(String name, int damage, int lifeSpan, int instances) {}

  static Environment of(Setup setup) {
    TextFile file =
        setup
            .settings()
            .file(AgentWorld.ENVIRONMENT)
            .orElseGet(() -> TextFile.resource(Environment.class, "meadow.env"));
    Environment environment = EnvironmentReader.read(file);
    int squares = environment.width * environment.height;
    if (setup.seats() + environment.predatorCount() > squares) {
      throw new InputException(
          file.name()
              + ": "
              + squares
              + " squares are too few for "
              + setup.seats()
              + " agents and "
              + environment.predatorCount()
              + " predators; raise SIZE-X or SIZE-Y");
    }
    return environment;
  }

  int predatorCount() {
    return predators.stream().mapToInt(PredatorType::instances).sum();
  }
}
