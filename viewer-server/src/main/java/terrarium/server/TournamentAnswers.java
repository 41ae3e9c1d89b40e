package terrarium.server;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsJson;
import terrarium.analysis.pictures.Pictures;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.StoredMatch;

/** The answers about one tournament, from its results as some reader is shown them. */
final class TournamentAnswers {
  private static final Pattern ROWS = Pattern.compile("rows-(\\d{1,6})");
  private static final String PICTURE = "picture-";

  /** What a reader is shown of each match. */
  interface Shown {
    StoredMatch find(PlannedMatch match);

    /** The name by which a page opens its replay, if it can. */
    Optional<String> linkTo(PlannedMatch match);

    /** Why a lost match was lost. */
    Optional<String> causeOf(PlannedMatch match);
  }

  /** What a page shows before anything is chosen. */
  record Summary(List<MatchRow> failures, List<Map<String, String>> parameters, Object standings) {}

  private final Plan plan;
  private final Shown shown;
  private final Pictures pictures;
  private final long superseded;

  TournamentAnswers(Plan plan, Shown shown, Pictures pictures, long superseded) {
    this.plan = plan;
    this.shown = shown;
    this.pictures = pictures;
    this.superseded = superseded;
  }

  /** Empty if there is no answer of that name. */
  Optional<Object> answer(String name) {
    Matcher rows = ROWS.matcher(name);
    if (rows.matches()) {
      return Optional.of(
          plan.matchesOf(Integer.parseInt(rows.group(1))).flatMap(this::rowOf).toList());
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
    return pictures.standings(superseded);
  }

  Summary summary(Object standings) {
    return new Summary(
        plan.matches().filter(this::hasFailed).flatMap(this::rowOf).toList(),
        IntStream.range(0, plan.settings().size()).mapToObj(plan::parametersOf).toList(),
        standings);
  }

  private boolean hasFailed(PlannedMatch match) {
    return shown.find(match) instanceof StoredMatch.Played played
        ? played.outcome().violation() != null
        : shown.find(match) instanceof StoredMatch.Lost;
  }

  Stream<MatchRow> rowOf(PlannedMatch match) {
    if (shown.find(match) instanceof StoredMatch.Played played) {
      return shown.linkTo(match).stream()
          .map(name -> MatchRow.played(plan, match, played.outcome(), name));
    }
    return shown.find(match) instanceof StoredMatch.Lost
        ? shown.causeOf(match).stream().map(cause -> MatchRow.failed(plan, match, cause))
        : Stream.empty();
  }
}
