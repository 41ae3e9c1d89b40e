package terrarium.tournament.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import terrarium.game.Lineup;
import terrarium.game.Rng;
import terrarium.game.Sha256;

/**
 * Seats a line-up, and names its match after all that decides it. Stored folders depend on both, so
 * neither can change.
 */
record MatchNaming(Plan plan) {
  private static final int ID_LENGTH = 20;

  Plan.PlannedMatch matchOf(int setting, int seed, List<Integer> members) {
    List<Integer> seated =
        plan.lineup() == Lineup.ROUND_ROBIN ? members : permuted(members, plan.seeds().get(seed));
    Map<String, String> inputs = new TreeMap<>(plan.settings().get(setting).parameters());
    inputs.putAll(plan.settings().get(setting).inputs());
    StringBuilder key =
        new StringBuilder(plan.game() + " " + plan.rulesVersion() + " " + plan.seeds().get(seed));
    key.append(plan.secretSeeds() ? " secret" : "");
    inputs.forEach((input, value) -> key.append(" " + input + "=" + value));
    seated.forEach(player -> key.append(keyOf(plan.players().get(player))));
    return new Plan.PlannedMatch(
        Sha256.of(key.toString()).substring(0, ID_LENGTH), setting, seed, seated);
  }

  /** Real players choose their roles by seat, so no one may always have the same. */
  private List<Integer> permuted(List<Integer> members, long seed) {
    List<Integer> byName = new ArrayList<>(members);
    byName.sort(Comparator.comparing(player -> plan.players().get(player).name()));
    StringBuilder key = new StringBuilder().append(seed);
    byName.forEach(player -> key.append(' ').append(plan.players().get(player).name()));
    int[] order = new int[byName.size()];
    Arrays.setAll(order, byName::get);
    new Rng(HexFormat.fromHexDigitsToLong(Sha256.of(key.toString()), 0, Long.BYTES * 2))
        .shuffle(order, order.length);
    return IntStream.of(order).boxed().toList();
  }

  /** No value holds a line end. */
  private static String keyOf(Plan.Contestant player) {
    StringBuilder key =
        new StringBuilder(" ").append(player.name()).append(':').append(player.fingerprint());
    player.settings().forEach((setting, value) -> key.append("\n" + setting + "=" + value + "\n"));
    return key.toString();
  }
}
