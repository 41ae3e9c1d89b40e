package terrarium.cli.promises;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import terrarium.cli.Run;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Each form that a tournament file takes, with the plan that it leads to. */
final class TournamentPromises {
  private static final String THREE = "game: slather, players: [random, spreader, champion]";
  private static final List<String> FILES =
      List.of(
          THREE,
          THREE + ", seeds: 3..5",
          THREE + ", seeds: [3, 7]",
          THREE + ", seeds: [123456789012345679], secret-seeds: true",
          THREE + ", params: {sight: [1, 3], cells: [2, 4]}",
          THREE + ", params: {time-bank: 5, hang-after: 0.5}",
          THREE + ", lineups: all-in",
          THREE + ", lineups: round-robin",
          THREE + ", lineups: self-play",
          THREE + ", lineups: subsets",
          THREE + ", lineups: {subsets: 3}",
          THREE + ", lineups: {sample: 2}",
          THREE + ", line-ups: {subsets: 1, sample: 2}",
          "game: agentworld, players: [random, grazer]",
          "game: ants, players: [brains/*]",
          "game: garden, players: [random], lineups: solo, params: {all-varieties: [yes, no]}",
          "game: garden, players: [random, champion], params: {nursery: nurseries/*.csv}",
          "game: lunch, players: {ann: idle, bob: idle, cy: random}, params: {family: 2}");

  private static final String NURSERY = "name,species,radius,R,G,B\nWax,begonia,1,-0.5,-0.3,";

  private TournamentPromises() {}

  static void describe(Promises promises, Path folder) throws IOException {
    Path brains = Files.createDirectory(folder.resolve("brains"));
    Files.writeString(brains.resolve("left.ant"), "Turn Left 0\n");
    Files.writeString(brains.resolve("right.macro"), "start = >.\n");
    Path nurseries = Files.createDirectory(folder.resolve("nurseries"));
    Files.writeString(nurseries.resolve("poor.csv"), NURSERY + "1\n");
    Files.writeString(nurseries.resolve("rich.csv"), NURSERY + "2\n");

    for (String text : FILES) {
      Path file = Files.writeString(folder.resolve("tournament.yaml"), "{" + text + "}");
      Path results = Files.createTempDirectory(folder, "results");
      // The last of so many shards holds no match, so the plan is written and nothing is played.
      Run.of("tournament %s -o %s --shard 999999/999999", file, results).succeeded();
      JsonNode plan = JsonMapper.shared().readTree(results.resolve("plan.json"));
      promises.offerKeys("plan.json", plan);

      String subject = "{" + text + "}";
      for (String key : List.of("game", "lineup", "lineups", "seeds")) {
        promises.offer(subject, "plans " + key + " " + plan.path(key));
      }
      promises.offer(subject, "plans players " + plan.path("players").findValues("name"));
      promises.offer(subject, "plans settings " + plan.path("settings").size());
    }
  }
}
