package terrarium.server;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsJson;
import terrarium.analysis.pictures.Pictures;
import terrarium.analysis.pictures.ScanCache;
import terrarium.game.Games;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.MatchResult;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentResults;

/** The answers about one tournament, from its results as some reader is shown them. */
final class TournamentAnswers {
  private static final Pattern ROWS = Pattern.compile("rows-(\\d{1,6})");
  private static final String PICTURE = "picture-";

  /** What a reader is shown of each match, beside its result. */
  interface Shown {
    /** The name by which a page opens its replay, if it can. */
    Optional<String> linkTo(PlannedMatch match);

    /** Why a lost match was lost. */
    Optional<String> causeOf(PlannedMatch match);
  }

  /** What a page shows before anything is chosen. */
  record Summary(List<MatchRow> failures, List<Map<String, String>> parameters, Object standings) {}

  private final TournamentResults.Kept results;
  private final List<Map<String, String>> parameters;
  private final Map<Integer, List<MatchResult>> bySetting;
  private final Shown shown;
  private final Pictures pictures;

  TournamentAnswers(TournamentResults.Kept results, Shown shown, ScanCache scans, Games games) {
    this.results = results;
    this.shown = shown;
    bySetting =
        results.matches().stream()
            .collect(Collectors.groupingBy(match -> match.planned().setting()));
    parameters = results.plan().parametersBySetting();
    pictures = new Pictures(results, shown::linkTo, scans, games);
  }

  /** Empty if there is no answer of that name. */
  Optional<Object> answer(String name) {
    Matcher rows = ROWS.matcher(name);
    if (rows.matches()) {
      int setting = Integer.parseInt(rows.group(1));
      return Optional.of(rowsOf(bySetting.getOrDefault(setting, List.of()).stream()).toList());
    }
    if (name.startsWith(PICTURE)) {
      return pictures.answer(name.substring(PICTURE.length()));
    }
    return switch (name) {
      case "standings" -> Optional.of(StandingsJson.of(standings()));
      case "summary" -> Optional.of(summary(StandingsJson.of(standings())));
      default -> Optional.empty();
    };
  }

  Standings standings() {
    return pictures.standings();
  }

  List<String> pictureNames() {
    return pictures.names().stream().map(name -> PICTURE + name).toList();
  }

  Summary summary(Object standings) {
    return new Summary(
        rowsOf(results.matches().stream().filter(TournamentAnswers::hasFailed)).toList(),
        parameters,
        standings);
  }

  private static boolean hasFailed(MatchResult match) {
    return match.stored() instanceof StoredMatch.Played played
        ? played.outcome().violation() != null
        : match.stored() instanceof StoredMatch.Lost;
  }

  Stream<MatchRow> rows() {
    return rowsOf(results.matches().stream());
  }

  private Stream<MatchRow> rowsOf(Stream<MatchResult> matches) {
    return matches.flatMap(match -> rowOf(match).stream());
  }

  private Optional<MatchRow> rowOf(MatchResult result) {
    Plan plan = results.plan();
    PlannedMatch match = result.planned();
    Map<String, String> values = parameters.get(match.setting());
    if (result.stored() instanceof StoredMatch.Played played) {
      return shown
          .linkTo(match)
          .map(name -> MatchRow.played(plan, match, values, played.outcome(), name));
    }
    return result.stored() instanceof StoredMatch.Lost
        ? shown.causeOf(match).map(cause -> MatchRow.failed(plan, match, values, cause))
        : Optional.empty();
  }
}
