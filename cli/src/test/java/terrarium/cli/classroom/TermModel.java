package terrarium.cli.classroom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What a class of one round must do, by the manual. Its clock counts the steps. */
final class TermModel {
  enum Stage {
    OPEN,
    FINISHED,
    PUBLISHED
  }

  static final class Version {
    final int at;
    final boolean isSound;
    boolean isWithdrawn;
    boolean hasFiles = true;

    Version(int at, boolean isSound) {
      this.at = at;
      this.isSound = isSound;
    }
  }

  private record Activation(String group, int version, int at) {}

  static final List<String> GROUPS = List.of("ann", "bob", "cleo");
  private static final int NEVER = Integer.MAX_VALUE;

  final Map<String, List<Version>> versions = new TreeMap<>();
  final Map<String, Integer> extensions = new HashMap<>();
  final Map<String, Integer> letIn = new HashMap<>();
  private final List<Activation> activations = new ArrayList<>();
  Map<String, Integer> frozen = Map.of();
  Stage stage = Stage.OPEN;
  int deadline = NEVER;
  int now;
  int seedsSeenAt = NEVER;
  boolean wasPublished;

  TermModel() {
    GROUPS.forEach(group -> versions.put(group, new ArrayList<>()));
  }

  Version version(String group, int number) {
    return versions.get(group).get(number - 1);
  }

  /** 0 if it has none. */
  int anyVersion(String group, Random random) {
    return versions.get(group).isEmpty() ? 0 : 1 + random.nextInt(versions.get(group).size());
  }

  void handIn(String group, boolean isSound) {
    versions.get(group).add(new Version(now, isSound));
    activate(group, versions.get(group).size());
  }

  boolean activate(String group, int number) {
    return isAccepted(group, number) && activations.add(new Activation(group, number, now));
  }

  boolean isAccepted(String group, int number) {
    return version(group, number).isSound && !version(group, number).isWithdrawn;
  }

  private boolean mayPlay(String group, int number) {
    return isAccepted(group, number) || frozen.getOrDefault(group, 0) == number;
  }

  private int activeAt(String group, int time) {
    int active = 0;
    for (Activation each : activations) {
      if (each.group().equals(group) && each.at() <= time && mayPlay(group, each.version())) {
        active = each.version();
      }
    }
    return active;
  }

  private int deadlineOf(String group) {
    return Math.max(deadline, extensions.getOrDefault(group, 0));
  }

  private int wouldPlay(String group) {
    return letIn.containsKey(group) && mayPlay(group, letIn.get(group))
        ? letIn.get(group)
        : activeAt(group, deadlineOf(group));
  }

  Map<String, Integer> playing() {
    return stage == Stage.OPEN ? ifFrozen() : frozen;
  }

  Map<String, Integer> ifFrozen() {
    return GROUPS.stream()
        .filter(group -> wouldPlay(group) > 0)
        .collect(Collectors.toMap(group -> group, this::wouldPlay));
  }

  boolean withdraw(String group, int number, boolean byInstructor) {
    if (!byInstructor
        && stage == Stage.OPEN
        && deadlineOf(group) < now
        && wouldPlay(group) == number) {
      return false;
    }
    version(group, number).isWithdrawn = true;
    version(group, number).hasFiles &= frozen.getOrDefault(group, 0) == number;
    return true;
  }

  /** Tells whether the seeds change. */
  boolean freeze(boolean takesLate) {
    for (String group : GROUPS) {
      if (takesLate && activeAt(group, now) != activeAt(group, deadlineOf(group))) {
        letIn.put(group, activeAt(group, now));
      }
    }
    frozen = ifFrozen();
    stage = Stage.FINISHED;
    boolean renews =
        frozen.entrySet().stream()
            .anyMatch(each -> version(each.getKey(), each.getValue()).at > seedsSeenAt);
    seedsSeenAt = renews ? NEVER : seedsSeenAt;
    return renews;
  }

  void publish() {
    stage = Stage.PUBLISHED;
    wasPublished = true;
    seedsSeenAt = Math.min(seedsSeenAt, now);
  }

  void reopen() {
    stage = Stage.OPEN;
    frozen = wasPublished ? frozen : Map.of();
  }
}
