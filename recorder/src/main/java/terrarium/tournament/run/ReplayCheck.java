package terrarium.tournament.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terrarium.game.InputException;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.Sha256;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Plan;

/** Checks that a file is whole, and is the match that a plan wants under its name. */
public final class ReplayCheck {
  private ReplayCheck() {}

  static StoredMatch of(Path file, Plan plan, Plan.PlannedMatch planned) {
    try (Replay replay = Replay.open(file)) {
      return problemOf(replay, plan, planned)
          .<StoredMatch>map(problem -> new StoredMatch.Unusable(file, problem))
          .orElseGet(() -> new StoredMatch.Played(replay.outcome().orElseThrow()));
    } catch (InputException e) {
      return new StoredMatch.Unusable(
          file, String.valueOf(e.getMessage()).replace(file + ": ", ""));
    }
  }

  /** Why an open replay cannot stand for the planned match; empty if it can. */
  public static Optional<String> problemOf(Replay replay, Plan plan, Plan.PlannedMatch planned) {
    return replay
        .damage()
        .or(
            () ->
                mismatch(replay.header(), plan, planned)
                    .map(part -> "of another match, with " + part))
        .or(
            () ->
                replay
                    .outcome()
                    .filter(Outcome::unfinished)
                    .map(outcome -> "of an unfinished match"))
        .map(problem -> "it is " + problem);
  }

  private static Optional<String> mismatch(Header header, Plan plan, Plan.PlannedMatch planned) {
    Setup setup = header.setup();
    List<String> names = header.seats().stream().map(Header.SeatLabel::name).toList();
    if (!setup.game().equals(plan.game()) || setup.rulesVersion() != plan.rulesVersion()) {
      return Optional.of("version " + setup.rulesVersion() + " of " + setup.game());
    }
    if (setup.seed() != plan.seeds().get(planned.seed())) {
      return Optional.of("seed " + setup.seed());
    }
    if (setup.secretSeed() != plan.secretSeeds()) {
      return Optional.of(setup.secretSeed() ? "a secret seed" : "a seed that is not secret");
    }
    if (!isSetting(setup.settings(), plan.settings().get(planned.setting()))) {
      return Optional.of("other parameters or input files");
    }
    if (names.size() < planned.players().size()
        || !names.equals(plan.seatNames(planned, names.size()))) {
      return Optional.of("the players " + String.join(", ", names));
    }
    for (int seat = 0; seat < names.size(); seat++) {
      Plan.Contestant player =
          plan.players().get(planned.players().get(seat % planned.players().size()));
      if (!header.seats().get(seat).settings().equals(player.settings())) {
        return Optional.of("other settings for " + player.name());
      }
    }
    return header.parent() == null
        ? Optional.empty()
        : Optional.of("a parent that it was forked from");
  }

  /** An input file counts by its content, so it may have been renamed since. */
  private static boolean isSetting(Settings played, Plan.Setting wanted) {
    Map<String, String> values = new HashMap<>(played.values());
    played.files().forEach((name, file) -> values.put(name, Sha256.of(file.text())));
    Map<String, String> planned = new HashMap<>(wanted.parameters());
    planned.replaceAll((name, value) -> wanted.inputs().getOrDefault(name, value));
    return values.equals(planned);
  }
}
