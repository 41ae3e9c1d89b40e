package terrarium.fuzz;

import java.util.List;
import java.util.Map;

/** The fuzz targets, by the names that samples/fuzz takes. */
final class Targets {
  static final Map<String, Target> ALL =
      Map.of(
          "container", new ReplayBytes(),
          "messages", new ReplayMessages(),
          "deltas", new ReplayEdits(),
          "brains", new BrainText("fuzz.ant"),
          "macros", new BrainText("fuzz.macro"),
          "worlds",
              new ParameterFile(
                  "ants", "world", Map.of("rounds", "20"), List.of("ants/yard.world")),
          "environments",
              new ParameterFile(
                  "agentworld",
                  "environment",
                  Map.of(),
                  List.of(
                      "agentworld/Environments/desert.env",
                      "agentworld/Environments/hunting-ground.env")),
          "nurseries",
              new ParameterFile(
                  "garden",
                  "nursery",
                  Map.of("turns", "5"),
                  List.of("garden/cottage.csv", "garden/trio.json")),
          "replies", new Replies(),
          "archives", new ArchiveBytes());

  private Targets() {}
}
