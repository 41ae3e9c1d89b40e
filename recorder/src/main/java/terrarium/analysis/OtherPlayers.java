package terrarium.analysis;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import terrarium.game.Sha256;
import terrarium.tournament.plan.Plan;

/** Whether each player has the same team-mates and opponents where two plans overlap. */
final class OtherPlayers {
  /** By name, the sum of a hash of each of the player's matches, so that their order is free. */
  private final Map<String, Long> balance = new HashMap<>();

  private final Map<String, Set<String>> met = new HashMap<>();

  OtherPlayers(Plan now, Plan before, Overlap overlap) {
    if (overlap.isUnpaired()) {
      addUnpaired(now, overlap.settings().keySet(), 1);
      addUnpaired(before, overlap.settings().values(), -1);
    } else {
      add(now, overlap.settings().keySet(), overlap.seeds().keySet(), 1);
      add(before, overlap.settings().values(), overlap.seeds().values(), -1);
    }
  }

  /** Each seed has its own seats and samples, so all that can be compared is who met whom. */
  private void addUnpaired(Plan plan, Collection<Integer> settings, int sign) {
    Map<String, Set<String>> companies = new HashMap<>();
    settings.stream()
        .flatMap(plan::matchesOf)
        .map(match -> plan.seatNames(match, match.players().size()))
        .forEach(
            names ->
                names.forEach(
                    name ->
                        companies.computeIfAbsent(name, unseen -> new TreeSet<>()).addAll(names)));
    companies.forEach((name, names) -> count(name, names, Sha256.of(names.toString()), sign));
  }

  private void count(String name, Collection<String> company, String hash, int sign) {
    balance.merge(name, sign * HexFormat.fromHexDigitsToLong(hash, 0, 2 * Long.BYTES), Long::sum);
    met.computeIfAbsent(name, unseen -> new HashSet<>()).addAll(company);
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
                Set.copyOf(names).forEach(name -> count(name, names, hash, sign));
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
