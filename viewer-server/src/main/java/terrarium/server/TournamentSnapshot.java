package terrarium.server;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.pictures.Pictures;
import terrarium.game.Games;
import terrarium.host.files.Cache;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;

/** A tournament's results at one time, from which all the answers for one page are made. */
final class TournamentSnapshot implements TournamentAnswers.Shown {

  private final TournamentFolder folder;
  private final FolderState state;
  private final ServedReplays served;

  /** By the match's id. */
  private final Map<String, StoredMatch> stored;

  private final TournamentAnswers answers;

  /** Checks only the replays that have changed since an earlier snapshot. */
  TournamentSnapshot(
      TournamentFolder folder,
      FolderState state,
      @Nullable TournamentSnapshot earlier,
      ServedReplays served,
      Games games) {
    this.folder = folder;
    this.state = state;
    this.served = served;
    Plan plan = folder.plan();
    stored =
        plan.matches().toList().parallelStream()
            .collect(
                Collectors.toMap(
                    PlannedMatch::id,
                    match -> check(plan, match, earlier),
                    (first, same) -> first));
    Pictures pictures =
        Pictures.of(folder, plan, this::find, games, this::nameOf, Cache.ofThisUser());
    answers = new TournamentAnswers(plan, this, pictures, folder.countSuperseded(plan));
  }

  private StoredMatch check(Plan plan, PlannedMatch match, @Nullable TournamentSnapshot earlier) {
    Path file = folder.replayOf(match);
    FileVersion version = state.files().get(file);
    if (earlier != null
        && version != null
        && version.equals(earlier.state.files().get(file))
        && earlier.stored.get(match.id()) instanceof StoredMatch.Played played) {
      return played;
    }
    return folder.find(plan, match);
  }

  @Override
  public StoredMatch find(PlannedMatch match) {
    return requireNonNull(stored.get(match.id()));
  }

  /** A file that came just after the folder was listed may have been read too. */
  private Optional<String> nameOf(Path file) {
    return state.files().containsKey(file) || served.holds(file)
        ? Optional.of(served.nameOf(file))
        : Optional.empty();
  }

  @Override
  public Optional<String> linkTo(PlannedMatch match) {
    return nameOf(folder.replayOf(match));
  }

  @Override
  public Optional<String> causeOf(PlannedMatch match) {
    return nameOf(folder.failureOf(match)).map(name -> served.causeIn(folder.failureOf(match)));
  }

  TournamentAnswers answers() {
    return answers;
  }
}
