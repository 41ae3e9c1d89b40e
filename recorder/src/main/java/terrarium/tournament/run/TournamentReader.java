package terrarium.tournament.run;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.tournament.index.IndexedReplay;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;

/**
 * The one reader of a tournament's folder. A replay counts if it is whole, and is the match that
 * the plan wants under its name.
 */
public final class TournamentReader implements TournamentResults {
  private static final int AT_A_TIME = 2048;

  private final TournamentFolder folder;
  private final Plan plan;
  private final ReplayIndex index;
  private final Progress progress;
  private final PlanCheck check;

  public TournamentReader(
      TournamentFolder folder, Plan plan, ReplayIndex index, Progress progress) {
    this.folder = folder;
    this.plan = plan;
    this.index = index;
    this.progress = progress;
    check = new PlanCheck(plan);
  }

  /** With the folder's own plan. */
  public static TournamentReader of(Path path, Progress progress) {
    ReplayIndex index = ReplayIndex.ofThisUser();
    index.prepare(path);
    TournamentFolder folder = new TournamentFolder(path);
    return new TournamentReader(folder, folder.plan(), index, progress);
  }

  @Override
  public Plan plan() {
    return plan;
  }

  @Override
  public long forEach(Consumer<MatchResult> reader) {
    StoredNames names = folder.storedNames();
    return names.replays() - read(names, plan.matches(), plan.size(), reader);
  }

  /** For every nth match, from one place in the plan on. */
  void forEvery(int nth, int first, Consumer<MatchResult> reader) {
    read(
        folder.storedNames(),
        plan.matches(place -> place % nth == first),
        plan.size() / nth,
        reader);
  }

  /** Tells how many have a file among the replays. */
  private long read(
      StoredNames names, Stream<PlannedMatch> matches, long count, Consumer<MatchResult> reader) {
    long present = 0;
    try (Stage stage = progress.start("Reading", count, "matches")) {
      for (Iterator<PlannedMatch> rest = matches.iterator(); rest.hasNext(); ) {
        List<PlannedMatch> some = new ArrayList<>();
        while (rest.hasNext() && some.size() < AT_A_TIME) {
          some.add(rest.next());
        }
        present += some.stream().filter(names::hasReplay).count();
        some.parallelStream().map(planned -> find(planned, names, stage)).toList().forEach(reader);
      }
    }
    index.save();
    return present;
  }

  private MatchResult find(PlannedMatch planned, StoredNames names, Stage stage) {
    StoredMatch stored = names.hasReplay(planned) ? check(planned) : null;
    stage.step();
    return new MatchResult(
        planned,
        stored != null
            ? stored
            : names.hasFailure(planned) ? new StoredMatch.Lost() : new StoredMatch.Missing());
  }

  /** Null if the file is not there after all. */
  private @Nullable StoredMatch check(PlannedMatch planned) {
    Path file = folder.replayOf(planned);
    try {
      IndexedReplay replay = index.checked(file);
      return check
          .problemOf(replay, planned)
          .<StoredMatch>map(problem -> new StoredMatch.Unusable(file, problem))
          .orElseGet(() -> new StoredMatch.Played(requireNonNull(replay.outcome())));
    } catch (InputException e) {
      return Files.exists(file)
          ? new StoredMatch.Unusable(file, String.valueOf(e.getMessage()).replace(file + ": ", ""))
          : null;
    }
  }
}
