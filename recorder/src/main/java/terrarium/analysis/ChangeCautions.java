package terrarium.analysis;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a comparison of two tournaments cannot show, and why, in a line each. */
final class ChangeCautions {
  private final Changes changes;
  private final List<String> lines = new ArrayList<>();

  private ChangeCautions(Changes changes) {
    this.changes = changes;
  }

  static List<String> of(Changes changes) {
    ChangeCautions cautions = new ChangeCautions(changes);
    Optional<String> obstacle = changes.obstacle().or(cautions::nothingShared);
    obstacle.ifPresent(reason -> cautions.lines.add(reason + ", so no results are compared."));
    if (obstacle.isEmpty()) {
      cautions.addSeeds();
      cautions.addResults();
    }
    cautions.addAbout(
        change ->
            change.code() == ChangeStatus.UNKNOWN && change.settings() != ChangeStatus.UNKNOWN,
        "Whether the code of %s changed is unknown: release 1 kept a hash that does not tell.");
    cautions.addAbout(
        change -> change.settings() == ChangeStatus.UNKNOWN,
        "Whether the code or settings of %s changed is unknown: a shared folder withholds both.");
    return cautions.lines;
  }

  private Optional<String> nothingShared() {
    if (changes.overlap.settings().isEmpty()) {
      List<Map<String, String>> now = Overlap.valuesOf(changes.now.plan());
      List<Map<String, String>> before = Overlap.valuesOf(changes.before.plan());
      String apart =
          Stream.concat(now.get(0).keySet().stream(), before.get(0).keySet().stream())
              .distinct()
              .filter(key -> Collections.disjoint(valuesOf(key, now), valuesOf(key, before)))
              .collect(joining(", "));
      return Optional.of(
          "The tournaments share no setting"
              + (apart.isEmpty() ? "" : " (they differ in " + apart + ")"));
    }
    return changes.players.isEmpty()
        ? Optional.of("No player has the same name in both")
        : Optional.empty();
  }

  private static Set<Optional<String>> valuesOf(String key, List<Map<String, String>> settings) {
    return settings.stream()
        .map(values -> Optional.ofNullable(values.get(key)))
        .collect(Collectors.toSet());
  }

  private void addSeeds() {
    if (changes.hasFixedSample()) {
      lines.add(
          "A folder has one sample of line-ups for every seed, so there are no intervals or tests.");
      return;
    }
    if (changes.overlap.isUnpaired()) {
      addUnpairedSeeds();
      return;
    }
    int finished = changes.finishedSeeds.cardinality();
    if (finished < changes.overlap.seeds().size()) {
      lines.add(
          "Intervals and tests use only the shared seeds with no match missing in either folder: %d of %d."
              .formatted(finished, changes.overlap.seeds().size()));
    }
    if (finished < changes.seedsNeeded()) {
      lines.add(
          "Too few shared seeds for any change to be significant: that takes %d or more."
              .formatted(changes.seedsNeeded()));
    }
  }

  private void addUnpairedSeeds() {
    lines.add(
        "The tournaments share no seed, so the test is unpaired (Welch's t-test). The luck of the seeds does not cancel, and a small change may not show.");
    int now = changes.now.totals().finishedSeeds.cardinality();
    int before = changes.before.totals().finishedSeeds.cardinality();
    if (now < changes.now.plan().seeds().size() || before < changes.before.plan().seeds().size()) {
      lines.add(
          "Intervals and tests use only the seeds with no match missing: %d now, and %d before."
              .formatted(now, before));
    }
    if (Math.min(now, before) < changes.seedsNeeded()) {
      lines.add(
          "Too few seeds for any change to be significant: that takes %d or more in each tournament."
              .formatted(changes.seedsNeeded()));
    }
  }

  private void addResults() {
    addAbout(
        change -> Double.isNaN(change.now()), "No setting and seed has a result in both for %s.");
    Set<String> lacking =
        Stream.concat(changes.now.players().stream(), changes.before.players().stream())
            .filter(stats -> stats.unscored() + stats.failed() > 0)
            .map(PlayerStats::name)
            .collect(Collectors.toSet());
    addAbout(
        change -> lacking.contains(change.name()),
        "Some matches of %s failed or had no score, which a change does not show.");
    if (changes.players.stream()
        .anyMatch(change -> change.otherPlayers() == ChangeStatus.CHANGED)) {
      lines.add(
          "Where the company changed, a player met other players or other versions of them, so its change is not all its own.");
    }
  }

  private void addAbout(Predicate<Changes.Change> players, String sentence) {
    String names =
        changes.players.stream().filter(players).map(Changes.Change::name).collect(joining(", "));
    if (!names.isEmpty()) {
      lines.add(sentence.replace("%s", names));
    }
  }
}
