package terrarium.rerun;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What came of each of the three checks of a replay, and what none of them can prove. */
public record Verdict(Check checksums, Check invariants, Check rerun, List<Unproven> unproven) {

  /** Whether a check was made, and if so whether it held. */
  public enum Result {
    PASSED,
    FAILED,
    NOT_MADE
  }

  /**
   * One check.
   *
   * @param detail what is wrong, or why the check was not made
   * @param tick the first bad tick, if the failure has one
   */
  public record Check(Result result, String detail, @Nullable Integer tick) {
    static final Check PASSED = new Check(Result.PASSED, "", null);

    static Check failed(@Nullable Integer tick, String detail) {
      return new Check(Result.FAILED, detail, tick);
    }

    static Check notMade(String why) {
      return new Check(Result.NOT_MADE, why, null);
    }
  }

  /** The checks by name, in the order in which they are reported. */
  public Map<String, Check> checks() {
    Map<String, Check> checks = new LinkedHashMap<>();
    checks.put("checksums", checksums);
    checks.put("invariants", invariants);
    checks.put("re-run", rerun);
    return checks;
  }

  /** Whether all three checks were made, and passed. */
  public boolean isProven() {
    return checks().values().stream().allMatch(check -> check.result() == Result.PASSED);
  }

  public boolean hasFailure() {
    return checks().values().stream().anyMatch(check -> check.result() == Result.FAILED);
  }

  public Optional<Integer> firstBadTick() {
    return checks().values().stream()
        .map(Check::tick)
        .filter(Objects::nonNull)
        .min(Comparator.naturalOrder());
  }
}
