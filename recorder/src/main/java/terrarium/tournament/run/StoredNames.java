package terrarium.tournament.run;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Plan;

/** The matches for which a folder had a file at one time. Another run may be adding more. */
final class StoredNames {
  static final int ID_LENGTH = 20;

  private final long[] replays;
  private final long[] failures;

  StoredNames(Stream<String> names) {
    LongStream.Builder played = LongStream.builder();
    LongStream.Builder lost = LongStream.builder();
    names.forEach(
        name -> {
          if (isOfAMatch(name, Replay.SUFFIX)) {
            played.add(keyOf(name));
          } else if (isOfAMatch(name, TournamentFolder.FAILURE_SUFFIX)) {
            lost.add(keyOf(name));
          }
        });
    replays = played.build().sorted().toArray();
    failures = lost.build().sorted().toArray();
  }

  static boolean isOfAMatch(String name, String suffix) {
    boolean fits = name.length() == ID_LENGTH + suffix.length() && name.endsWith(suffix);
    for (int i = 0; fits && i < ID_LENGTH; i++) {
      fits = "0123456789abcdef".indexOf(name.charAt(i)) >= 0;
    }
    return fits;
  }

  int replays() {
    return replays.length;
  }

  boolean hasReplay(Plan.PlannedMatch match) {
    return Arrays.binarySearch(replays, keyOf(match.id())) >= 0;
  }

  boolean hasFailure(Plan.PlannedMatch match) {
    return Arrays.binarySearch(failures, keyOf(match.id())) >= 0;
  }

  private static long keyOf(String id) {
    return HexFormat.fromHexDigitsToLong(id, 0, 2 * Long.BYTES);
  }
}
