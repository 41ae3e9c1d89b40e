package terrarium.tournament.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import terrarium.game.Settings;
import terrarium.game.Sha256;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.tournament.index.IndexedReplay;
import terrarium.tournament.plan.Plan;

/** Checks that a replay is whole, and is the match that a plan wants under its name. */
public final class PlanCheck {
  private final Plan plan;
  private final Map<Settings, Map<String, String>> playedValues = new ConcurrentHashMap<>();
  private final Map<Integer, Map<String, String>> plannedValues = new ConcurrentHashMap<>();

  public PlanCheck(Plan plan) {
    this.plan = plan;
  }

  /** Why a checked replay cannot stand for the planned match; empty if it can. */
  public Optional<String> problemOf(IndexedReplay replay, Plan.PlannedMatch planned) {
    return Optional.ofNullable(replay.damage())
        .or(() -> mismatch(replay, planned).map(part -> "of another match, with " + part))
        .or(
            () ->
                Optional.ofNullable(replay.outcome())
                    .filter(Outcome::unfinished)
                    .map(outcome -> "of an unfinished match"))
        .map(problem -> "it is " + problem);
  }

  private Optional<String> mismatch(IndexedReplay replay, Plan.PlannedMatch planned) {
    IndexedReplay.Conditions played = replay.conditions();
    if (!played.game().equals(plan.game()) || played.rulesVersion() != plan.rulesVersion()) {
      return Optional.of("version " + played.rulesVersion() + " of " + played.game());
    }
    if (replay.seed() != plan.seeds().get(planned.seed())) {
      return Optional.of("seed " + replay.seed());
    }
    if (played.secretSeed() != plan.secretSeeds()) {
      return Optional.of(played.secretSeed() ? "a secret seed" : "a seed that is not secret");
    }
    if (!playedValues
        .computeIfAbsent(played.settings(), PlanCheck::valuesOf)
        .equals(plannedValues.computeIfAbsent(planned.setting(), this::valuesOf))) {
      return Optional.of("other parameters or input files");
    }
    List<Header.SeatLabel> seats = replay.seats();
    for (int seat = 0; seat < Math.max(seats.size(), planned.players().size()); seat++) {
      if (seat == seats.size() || !seats.get(seat).name().equals(playerIn(seat, planned).name())) {
        return Optional.of("the players " + String.join(", ", replay.seatNames()));
      }
    }
    for (int seat = 0; seat < seats.size(); seat++) {
      if (!seats.get(seat).settings().equals(playerIn(seat, planned).settings())) {
        return Optional.of("other settings for " + playerIn(seat, planned).name());
      }
    }
    return played.isFork() ? Optional.of("a parent that it was forked from") : Optional.empty();
  }

  private Plan.Contestant playerIn(int seat, Plan.PlannedMatch planned) {
    return plan.players().get(planned.players().get(seat % planned.players().size()));
  }

  /** An input file counts by its content, so it may have been renamed since. */
  private static Map<String, String> valuesOf(Settings played) {
    Map<String, String> values = new HashMap<>(played.values());
    played.files().forEach((name, file) -> values.put(name, Sha256.of(file.text())));
    return values;
  }

  private Map<String, String> valuesOf(int setting) {
    Plan.Setting wanted = plan.settings().get(setting);
    Map<String, String> values = new HashMap<>(wanted.parameters());
    values.replaceAll((name, value) -> wanted.inputs().getOrDefault(name, value));
    return values;
  }
}
