package terrarium.analysis.pictures;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.Pair;
import terrarium.analysis.Partnerships;
import terrarium.analysis.PlayedMatch;
import terrarium.analysis.Standings;
import terrarium.game.Games;
import terrarium.game.Sha256;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;

/** The answers from which a tournament's pictures are drawn, each under a name. */
public final class Pictures {
  private static final List<String> SINGLE_ANSWERS =
      List.of("overview", "matches", "scores", "pairs", "faults", "worst", "maps");
  private static final Pattern MAP = Pattern.compile("map-(\\d{1,6})(?:-(\\d{1,6}))?");

  private final TournamentFolder folder;
  private final Games games;
  private final Function<Path, Optional<String>> links;
  private final String stamp;
  private final Results results;
  private final ScanCache cache;
  private @Nullable Maps maps;

  /**
   * Reads how the matches ended. Their ticks are read only for an answer that needs them.
   *
   * @param links the name by which a page opens a replay; one that has none counts as missing
   */
  public Pictures(
      TournamentFolder folder,
      Games games,
      Function<Path, Optional<String>> links,
      Path cacheFolder) {
    this.folder = folder;
    this.games = games;
    this.links = links;
    stamp = stampOf(folder);
    Plan plan = folder.plan();
    results =
        new Results(
            plan,
            planned -> {
              StoredMatch stored = folder.find(plan, planned);
              return stored instanceof StoredMatch.Played
                      && links.apply(folder.replayOf(planned)).isEmpty()
                  ? new StoredMatch.Missing()
                  : stored;
            });
    cache = new ScanCache(folder, cacheFolder);
  }

  /** Whether these are the pictures of that folder as it is now. */
  public boolean areOf(TournamentFolder other) {
    return stamp.equals(stampOf(other));
  }

  /** The name of every answer, in the order in which they are quickest to make. */
  public List<String> names() {
    List<String> names = new ArrayList<>(SINGLE_ANSWERS);
    for (int layer = 0; layer < maps().layers(); layer++) {
      names.add("map-" + layer);
      for (int player = 0; player < results.plan.players().size(); player++) {
        names.add("map-" + layer + "-" + player);
      }
    }
    return names;
  }

  /** A value for {@code Json.write}; empty if there is no answer of that name. */
  public Optional<Object> answer(String name) {
    return switch (name) {
      case "overview" -> Optional.of(overview());
      case "matches" -> Optional.of(results.played.stream().map(this::describe).toList());
      case "scores" -> Optional.of(ScoresByParameter.of(results));
      case "pairs" -> Optional.of(pairs());
      case "faults" -> Optional.of(FaultCounts.of(results, cache));
      case "worst" -> Optional.of(WorstMatches.of(results, this::describe));
      case "maps" -> Optional.of(maps().describe());
      default -> map(name);
    };
  }

  private Optional<Object> map(String name) {
    Matcher map = MAP.matcher(name);
    if (!map.matches()) {
      return Optional.empty();
    }
    int layer = Integer.parseInt(map.group(1));
    int player = map.group(2) == null ? LayerTotals.EVERYONE : Integer.parseInt(map.group(2));
    return player < results.plan.players().size() && layer < maps().layers()
        ? Optional.of(maps().describe(layer, player))
        : Optional.empty();
  }

  private synchronized Maps maps() {
    if (maps == null) {
      maps = new Maps(results, games, cache);
    }
    return maps;
  }

  private Object overview() {
    Plan plan = results.plan;
    Standings standings = results.standings();
    List<String> names = plan.players().stream().map(Plan.Contestant::name).toList();
    return new JsonObject()
        .with("game", plan.game())
        .with("measure", standings.awardsPoints() ? "points" : "score")
        .with("higherIsBetter", plan.higherIsBetter())
        .with("cooperative", plan.cooperative())
        .with("matches", results.played.size())
        .with("firstReplay", results.played.isEmpty() ? null : linkTo(results.played.get(0)))
        .with(
            "players",
            standings.players().stream()
                .map(
                    each ->
                        new JsonObject()
                            .with("name", each.name())
                            .with("number", names.indexOf(each.name()))
                            .with("games", each.games())
                            .build())
                .toList())
        .with(
            "settings",
            IntStream.range(0, plan.settings().size()).mapToObj(plan::distinctionOf).toList())
        .build();
  }

  private Object pairs() {
    List<Pair> partners =
        results.plan.cooperative()
            ? Partnerships.of(results.plan, results.played, results.finishedSeeds)
            : List.of();
    return new JsonObject()
        .with("leads", results.standings().pairs().stream().map(Pictures::describe).toList())
        .with("partners", partners.stream().map(Pictures::describe).toList())
        .build();
  }

  private static Object describe(Pair pair) {
    return new JsonObject()
        .with("first", pair.first())
        .with("second", pair.second())
        .withEstimate("difference", pair.difference())
        .with("p", pair.pValue())
        .with("significant", pair.significant())
        .build();
  }

  private Object describe(PlayedMatch match) {
    return new JsonObject()
        .with("number", match.number())
        .with("replay", linkTo(match))
        .with("setting", match.planned().setting())
        .with("seed", results.plan.seeds().get(match.planned().seed()))
        .with("seats", match.seats().stream().map(results::nameOf).toList())
        .with("scores", match.outcome().scores())
        .build();
  }

  private String linkTo(PlayedMatch match) {
    return links.apply(folder.replayOf(match.planned())).orElse("");
  }

  /** Changes when the plan or any of its matches does. */
  private static String stampOf(TournamentFolder folder) {
    return Sha256.of(
        Stream.concat(Stream.of(folder.planFile()), folder.plan().matches().map(folder::replayOf))
            .map(Path::toFile)
            .map(file -> file + " " + file.length() + " " + file.lastModified())
            .collect(joining("\n")));
  }
}
