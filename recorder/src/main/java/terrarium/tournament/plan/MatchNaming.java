package terrarium.tournament.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Lineup;
import terrarium.game.Rng;
import terrarium.game.Sha256;

/**
 * Seats a line-up, and names its match after all that decides it. Stored folders depend on both, so
 * neither can change.
 */
final class MatchNaming {
  private static final int ID_BYTES = 10;

  private final Plan plan;
  private final int seed;
  private final List<byte[]> playerKeys;
  private final Map<List<Integer>, List<Integer>> seatings = new HashMap<>();
  private final MessageDigest digest = Sha256.digest();

  /** For the matches of one seed, whose settings share their seatings. */
  MatchNaming(Plan plan, int seed, List<byte[]> playerKeys) {
    this.plan = plan;
    this.seed = seed;
    this.playerKeys = playerKeys;
  }

  static List<byte[]> keysOf(List<Plan.Contestant> players) {
    return players.stream().map(player -> keyOf(player).getBytes(UTF_8)).toList();
  }

  Stream<Plan.PlannedMatch> matchesOf(int setting, List<List<Integer>> lineups) {
    Map<String, String> inputs = new TreeMap<>(plan.settings().get(setting).parameters());
    inputs.putAll(plan.settings().get(setting).inputs());
    StringBuilder key =
        new StringBuilder(plan.game() + " " + plan.rulesVersion() + " " + plan.seeds().get(seed));
    key.append(plan.secretSeeds() ? " secret" : "");
    inputs.forEach((input, value) -> key.append(" " + input + "=" + value));
    byte[] start = key.toString().getBytes(UTF_8);
    return lineups.stream().map(members -> matchOf(setting, start, members));
  }

  private Plan.PlannedMatch matchOf(int setting, byte[] start, List<Integer> members) {
    List<Integer> seated =
        plan.lineup() == Lineup.ROUND_ROBIN
            ? members
            : seatings.computeIfAbsent(
                members, unseen -> permuted(members, plan.seeds().get(seed)));
    digest.update(start);
    seated.forEach(player -> digest.update(playerKeys.get(player)));
    return new Plan.PlannedMatch(
        HexFormat.of().formatHex(digest.digest(), 0, ID_BYTES), setting, seed, seated);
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
