package terrarium.server;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.StandingsJson;
import terrarium.analysis.pictures.Pictures;
import terrarium.export.ResultJson;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.files.Locations;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.rerun.Diff;
import terrarium.rerun.Verdict;
import terrarium.rerun.Verifier;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;

/**
 * The answers under {@code /api/}. A static site holds the same as files, apart from those that
 * need the engine.
 */
final class Api {
  private static final Pattern TOURNAMENT =
      Pattern.compile("tournament/(?:(.*)/)?(?:standings|matches-(\\d{1,6}))", Pattern.DOTALL);
  private static final Pattern PICTURE =
      Pattern.compile("tournament/(?:(.*)/)?picture-([-a-z0-9]+)", Pattern.DOTALL);

  private final ServedReplays served;
  private final Games games;

  /** Those of the tournament last asked about, since one page asks for many of its answers. */
  private @Nullable Pictures pictures;

  Api(ServedReplays served, Games games) {
    this.served = served;
    this.games = games;
  }

  /** Empty if the path names nothing. */
  Optional<Object> answer(String path) {
    Matcher tournament = TOURNAMENT.matcher(path);
    if (tournament.matches()) {
      return served
          .tournament(Objects.toString(tournament.group(1), ""))
          .map(
              results ->
                  tournament.group(2) == null
                      ? standings(results)
                      : matches(results, Integer.parseInt(tournament.group(2))));
    }
    Matcher picture = PICTURE.matcher(path);
    if (picture.matches()) {
      return served
          .tournament(Objects.toString(picture.group(1), ""))
          .flatMap(results -> picturesOf(results).answer(picture.group(2)));
    }
    return switch (path) {
      case "replays" -> Optional.of(served.describe());
      case "tournaments" -> Optional.of(served.tournaments());
      default -> Optional.empty();
    };
  }

  /** From the results that the pictures keep, so that the page checks each replay only once. */
  private Object standings(TournamentFolder results) {
    return StandingsJson.of(picturesOf(results).standings(results.countSuperseded(results.plan())));
  }

  private synchronized Pictures picturesOf(TournamentFolder results) {
    if (pictures == null || !pictures.areOf(results)) {
      pictures = Pictures.of(results, games, served::linkTo, Locations.cacheFolder());
    }
    return pictures;
  }

  private Object matches(TournamentFolder results, int setting) {
    Plan plan = results.plan();
    return plan.matchesOf(setting)
        .filter(planned -> results.find(plan, planned) instanceof StoredMatch.Played)
        .map(results::replayOf)
        .map(served::nameOf)
        .flatMap(
            name ->
                served.find(name).stream()
                    .flatMap(
                        file -> {
                          try {
                            return Stream.of(ResultJson.of(Overview.read(file), name));
                          } catch (InputException countedAsMissing) {
                            return Stream.empty();
                          }
                        }))
        .toList();
  }

  Object verify(Path file) {
    try (Replay replay = Replay.open(file)) {
      Verdict verdict = Verifier.verify(replay, games);
      return Map.of(
          "proven",
          verdict.isProven(),
          "unproven",
          verdict.unproven().stream()
              .map(claim -> Map.of("name", claim.name(), "detail", claim.detail()))
              .toList(),
          "checks",
          verdict.checks().entrySet().stream()
              .map(
                  check ->
                      Map.of(
                          "name",
                          check.getKey(),
                          "result",
                          check.getValue().result().name().toLowerCase(Locale.ROOT),
                          "detail",
                          check.getValue().detail()))
              .toList());
    }
  }

  Object diff(Path first, Path second) {
    try (Replay one = Replay.open(first);
        Replay other = Replay.open(second)) {
      return Diff.between(one, other, games)
          .<Object>map(
              found ->
                  Map.of(
                      "same",
                      false,
                      "tick",
                      found.tick(),
                      "text",
                      found.describe("the first", "the second")))
          .orElse(Map.of("same", true));
    }
  }
}
