package terrarium.export;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import terrarium.replay.Replay;
import terrarium.rerun.Verdict;

/** What {@code verify} found of one replay, for people. */
public final class VerdictText {
  private VerdictText() {}

  /** With {@code partial}, a check that could not be made is no failure. */
  public static List<String> lines(Replay replay, Verdict verdict, boolean partial) {
    if (verdict.isProven()) {
      boolean unfinished = replay.outcome().orElseThrow().unfinished();
      return List.of(
          replay.path()
              + ": ok (checksums, invariants, re-run; "
              + replay.lastTick()
              + " ticks"
              + (unfinished ? " of an unfinished match)" : ")"));
    }
    String headline =
        verdict.hasFailure()
            ? "FAILED" + verdict.firstBadTick().map(tick -> " at tick " + tick).orElse("")
            : partial ? "ok as far as it could be checked" : "not proven; --partial accepts this";
    return Stream.concat(
            Stream.of(replay.path() + ": " + headline),
            table(verdict).lines().stream().map(line -> "  " + line))
        .toList();
  }

  public static TextTable table(Verdict verdict) {
    TextTable table = new TextTable();
    verdict
        .checks()
        .forEach(
            (name, check) ->
                table.add(
                    name,
                    check.result().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    check.detail()));
    return table;
  }
}
