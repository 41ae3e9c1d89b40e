package terrarium.samples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import terrarium.match.Match;

/** Prints the figures of docs/performance.md for a colony. Arguments: PLAYER RIVAL WORLD... */
public final class AntsFigures {
  private static final int[] SEEDS = {1001, 1002};

  private record Start(String world, int seed, int seat) {
    Match match(String player, String foe, int rounds) {
      String players = seat == 0 ? player + "," + foe : foe + "," + player;
      return Matches.start("ants", players, seed, "world=" + world + " rounds=" + rounds);
    }

    int lead(String player, String foe, int rounds) {
      try (Match match = match(player, foe, rounds)) {
        int[] scores = match.finish().scores().snapshot(2);
        return scores[seat] - scores[1 - seat];
      }
    }
  }

  private AntsFigures() {}

  public static void main(String[] args) throws IOException {
    String player = args[0];
    Path idle = Files.writeString(Files.createTempFile("idle", ".macro"), "start = >.");
    List<Start> starts = Arrays.stream(args).skip(2).flatMap(AntsFigures::startsOn).toList();
    int wins = 0;
    double gathered = 0;
    AntsRaid raids = AntsRaid.NONE;
    for (Start start : starts) {
      wins += start.lead(player, args[1], 100_000) > 0 ? 1 : 0;
      gathered += start.lead(player, idle.toString(), 10_000);
      try (Match match = start.match(player, "raider", 100_000)) {
        raids = raids.plus(AntsRaid.on(match, start.seat()));
      }
    }
    Files.delete(idle);
    System.out.printf("Wins %d of %d%n", wins, starts.size());
    System.out.printf("Has %.1f by round 10,000%n", gathered / starts.size());
    System.out.printf(
        "Keeps %.1f%%, or %.1f%% with bodies, and scores %.0f%n",
        100 * raids.kept(), 100 * raids.keptWithBodies(), (double) raids.score() / starts.size());
  }

  private static Stream<Start> startsOn(String world) {
    return Arrays.stream(SEEDS)
        .boxed()
        .flatMap(seed -> Stream.of(new Start(world, seed, 0), new Start(world, seed, 1)));
  }
}
