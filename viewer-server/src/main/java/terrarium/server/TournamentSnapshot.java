package terrarium.server;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.StandingsJson;
import terrarium.analysis.pictures.Pictures;
import terrarium.export.ResultJson;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.files.Locations;
import terrarium.replay.Overview;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;

/** A tournament's results at one time, from which all the answers for one page are made. */
final class TournamentSnapshot {
  private static final Pattern LIST = Pattern.compile("(matches|rows)-(\\d{1,6})");
  private static final String PICTURE = "picture-";

  private final TournamentFolder folder;
  private final FolderState state;
  private final ServedReplays served;
  private final Plan plan;

  /** By the match's id. */
  private final Map<String, StoredMatch> stored;

  private final Pictures pictures;
  private final long superseded;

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
    plan = folder.plan();
    stored =
        plan.matches().toList().parallelStream()
            .collect(
                Collectors.toMap(
                    PlannedMatch::id, match -> check(match, earlier), (first, same) -> first));
    superseded = folder.countSuperseded(plan);
    pictures = Pictures.of(folder, plan, this::find, games, this::linkTo, Locations.cacheFolder());
  }

  private StoredMatch check(PlannedMatch match, @Nullable TournamentSnapshot earlier) {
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

  private StoredMatch find(PlannedMatch match) {
    return requireNonNull(stored.get(match.id()));
  }

  /** A file that came just after the folder was listed may have been read too. */
  private Optional<String> linkTo(Path file) {
    return state.files().containsKey(file) || served.holds(file)
        ? Optional.of(served.nameOf(file))
        : Optional.empty();
  }

  /** Empty if there is no answer of that name. */
  Optional<Object> answer(String name) {
    Matcher list = LIST.matcher(name);
    if (list.matches()) {
      Stream<PlannedMatch> matches = plan.matchesOf(Integer.parseInt(list.group(2)));
      return Optional.of(
          matches.flatMap(list.group(1).equals("rows") ? this::rowOf : this::resultOf).toList());
    }
    if (name.startsWith(PICTURE)) {
      return pictures.answer(name.substring(PICTURE.length()));
    }
    return switch (name) {
      case "standings" -> Optional.of(standings());
      case "summary" -> Optional.of(summary(standings()));
      default -> Optional.empty();
    };
  }

  private Object standings() {
    return StandingsJson.of(pictures.standings(superseded));
  }

  /** Some standings, with the rest of what a page shows before anything is chosen. */
  Object summary(Object standings) {
    return new TreeMap<>(
        Map.of(
            "standings", standings,
            "parameters", plan.settings().stream().map(Plan.Setting::parameters).toList(),
            "failures", plan.matches().filter(this::hasFailed).flatMap(this::rowOf).toList()));
  }

  private boolean hasFailed(PlannedMatch match) {
    return find(match) instanceof StoredMatch.Played played
        ? played.outcome().violation() != null
        : find(match) instanceof StoredMatch.Lost;
  }

  private Stream<Object> rowOf(PlannedMatch match) {
    if (find(match) instanceof StoredMatch.Played played) {
      return linkTo(folder.replayOf(match)).stream()
          .map(name -> MatchRow.played(plan, match, played.outcome(), name));
    }
    return find(match) instanceof StoredMatch.Lost && linkTo(folder.failureOf(match)).isPresent()
        ? Stream.of(MatchRow.failed(plan, match, folder.failureOf(match), served))
        : Stream.empty();
  }

  private Stream<Object> resultOf(PlannedMatch match) {
    Path file = folder.replayOf(match);
    try {
      return linkTo(file)
          .filter(name -> find(match) instanceof StoredMatch.Played)
          .<Object>map(name -> ResultJson.of(Overview.read(file), name))
          .stream();
    } catch (InputException countedAsMissing) {
      return Stream.empty();
    }
  }
}
