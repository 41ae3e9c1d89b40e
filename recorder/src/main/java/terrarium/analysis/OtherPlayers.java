package terrarium.analysis;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import terrarium.game.Sha256;
import terrarium.tournament.plan.Plan;

/** Whether each player has the same team-mates and opponents where two plans overlap. */
final class OtherPlayers {
  /** By name, the sum of a hash of each of the player's matches, so that their order is free. */
  private final Map<String, Long> balance = new HashMap<>();

  private final Map<String, Set<String>> met = new HashMap<>();

  OtherPlayers(Plan now, Plan before, Overlap overlap) {
    add(now, overlap.settings().keySet(), overlap.seeds().keySet(), 1);
    add(before, overlap.settings().values(), overlap.seeds().values(), -1);
  }

  private void add(Plan plan, Collection<Integer> settings, Collection<Integer> seeds, int sign) {
    Set<Integer> sharedSeeds = Set.copyOf(seeds);
    int place = 0;
    for (int setting : settings) {
      int shared = place++;
      plan.matchesOf(setting)
          .filter(match -> sharedSeeds.contains(match.seed()))
          .forEach(
              match -> {
                List<String> names = plan.seatNames(match, match.players().size());
                String hash = Sha256.of(shared + " " + plan.seeds().get(match.seed()) + names);
                for (String name : Set.copyOf(names)) {
                  balance.merge(
                      name,
                      sign * HexFormat.fromHexDigitsToLong(hash, 0, 2 * Long.BYTES),
                      Long::sum);
                  met.computeIfAbsent(name, unseen -> new HashSet<>()).addAll(names);
                }
              });
    }
  }

  /** It has changed if the line-ups have, or any other player in them. */
  ChangeStatus of(String name, Function<String, ChangeStatus> players) {
    Set<String> others = met.get(name);
    if (others == null) {
      return ChangeStatus.UNKNOWN;
    }
    return balance.getOrDefault(name, 0L) != 0
        ? ChangeStatus.CHANGED
        : others.stream()
            .filter(other -> !other.equals(name))
            .map(players)
            .reduce(ChangeStatus.SAME, ChangeStatus::and);
  }
}
