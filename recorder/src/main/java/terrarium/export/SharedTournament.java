package terrarium.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import terrarium.game.Games;
import terrarium.progress.Progress;
import terrarium.replay.OutputFile;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.MatchResult;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentReader;
import terrarium.tournament.run.TournamentResults;

/**
 * A tournament and its shared copy. A match's name is a hash that covers its players' files and
 * settings, against which guesses could be tested, so a match that loses them has another name in
 * the copy.
 */
public final class SharedTournament {
  private final TournamentFolder source;
  private final Path target;
  private final TournamentFolder copy;
  private final Privacy privacy;
  private final Plan plan;
  private final Plan shown;
  private final List<Plan.PlannedMatch> shownMatches;

  /** By the id that each has in the copy. */
  private final Map<String, Plan.PlannedMatch> originals = new HashMap<>();

  SharedTournament(TournamentFolder source, Path target, Privacy general, Games games) {
    this.source = source;
    this.target = target;
    copy = new TournamentFolder(target);
    plan = source.plan();
    privacy = general.within(plan);
    shown = privacy.planOf(plan, games);
    Iterator<Plan.PlannedMatch> original = plan.matches().iterator();
    shownMatches = shown.matches().toList();
    shownMatches.forEach(match -> originals.put(match.id(), original.next()));
  }

  /** A tournament as everyone may see it, for one who makes copies only as they are asked for. */
  public static SharedTournament forEveryone(Path folder, Games games) {
    return new SharedTournament(
        new TournamentFolder(folder), folder, Privacy.keeping(List.of()), games);
  }

  /** The replay that a match of the copy's plan is copied from. */
  public Path sourceOf(Plan.PlannedMatch match) {
    return source.replayOf(originalOf(match));
  }

  /** The copy's folder. */
  public Path target() {
    return target;
  }

  /** The copy's plan. */
  public Plan plan() {
    return shown;
  }

  /** What the whole tournament holds, under the copy's names. */
  public TournamentResults.Kept results(Progress progress) {
    TournamentResults.Kept whole =
        new TournamentReader(source, plan, ReplayIndex.ofThisUser(), progress).kept();
    Iterator<MatchResult> each = whole.matches().iterator();
    List<MatchResult> renamed = new ArrayList<>();
    for (Plan.PlannedMatch match : shownMatches) {
      StoredMatch stored = each.next().stored();
      renamed.add(
          new MatchResult(
              match,
              stored instanceof StoredMatch.Unusable bad
                  ? new StoredMatch.Unusable(copy.replayOf(match), bad.problem())
                  : stored));
    }
    return new TournamentResults.Kept(shown, renamed, whole.superseded());
  }

  /** Its players as the tournament file names them, skipped ones too. */
  Stream<String> groups() {
    return Stream.concat(
        plan.players().stream()
            .map(player -> Objects.requireNonNullElse(player.group(), player.name())),
        plan.skipped().stream().map(Plan.Skipped::name));
  }

  boolean has(String name) {
    return !plan.entrantsOf(name).isEmpty() || groups().anyMatch(name::equals);
  }

  Privacy privacy() {
    return privacy;
  }

  /** The matches that the audience gets, whether or not they have been played. */
  Stream<SharedFolder.Copy> copies() {
    return matches()
        .map(match -> new SharedFolder.Copy(sourceOf(match), copy.replayOf(match), privacy));
  }

  /** Writes the plan, and marks the lost matches without their causes, which may quote a player. */
  public void writePlan() throws IOException {
    copy.write(shown);
    for (Plan.PlannedMatch match : matches().toList()) {
      if (source.failureOf(originalOf(match)).toFile().exists()) {
        OutputFile.write(
            copy.failureOf(match), "The match was lost; its cause is private.\n".getBytes(UTF_8));
      }
    }
  }

  private Stream<Plan.PlannedMatch> matches() {
    return shownMatches.stream()
        .filter(
            match ->
                privacy.gets(
                    match.players().stream().map(player -> plan.players().get(player).name())));
  }

  private Plan.PlannedMatch originalOf(Plan.PlannedMatch match) {
    return requireNonNull(originals.get(match.id()));
  }
}
