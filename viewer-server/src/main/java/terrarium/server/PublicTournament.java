package terrarium.server;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.Standings;
import terrarium.analysis.pictures.Pictures;
import terrarium.export.SharedTournament;
import terrarium.game.Games;
import terrarium.host.files.Locations;
import terrarium.replay.Header;
import terrarium.replay.Overview;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;

/**
 * A finished tournament as all its players may see it: without settings, or the causes of lost
 * matches and skipped players. Its folder is read once.
 */
public final class PublicTournament {
  private final String name;
  private final SharedTournament shared;
  private final UnaryOperator<Header.SeatLabel> labels;
  private final Map<String, StoredMatch> stored;
  private final Map<String, Path> replays = new HashMap<>();
  private final TournamentAnswers answers;
  private final String version = UUID.randomUUID().toString();
  private @Nullable List<Map<String, @Nullable Object>> results;

  /**
   * Reads a folder.
   *
   * @param name what the names of its replays begin with
   * @param labels what is shown of each seat
   */
  public PublicTournament(
      Path folder, String name, UnaryOperator<Header.SeatLabel> labels, Games games) {
    this.name = name;
    this.labels = labels;
    shared = SharedTournament.forEveryone(folder);
    stored =
        shared.plan().matches().toList().parallelStream()
            .collect(Collectors.toMap(PlannedMatch::id, shared::find, (first, same) -> first));
    Shown shown = new Shown();
    shared
        .plan()
        .matches()
        .filter(match -> shown.find(match) instanceof StoredMatch.Played)
        .forEach(match -> replays.put(nameOf(match), shared.sourceOf(match)));
    Pictures pictures =
        Pictures.ofOriginals(shared, shown::find, games, shown::linkTo, Locations.cacheFolder());
    answers = new TournamentAnswers(shared.plan(), shown, pictures, 0);
  }

  public String name() {
    return name;
  }

  /** Differs from that of any other reading of the folder. */
  public String version() {
    return version;
  }

  public Optional<Object> answer(String question) {
    return answers.answer(question);
  }

  public Standings standings() {
    return answers.standings();
  }

  /** Its part of {@code /api/library}. */
  public Stream<MatchRow> rows() {
    Plan plan = shared.plan();
    return plan.matches().flatMap(answers::rowOf).map(row -> row.wantedBy(name, plan));
  }

  /** Its part of {@code /api/replays}. */
  public synchronized List<Map<String, @Nullable Object>> results() {
    if (results == null) {
      results = shared.plan().matches().flatMap(answers::resultOf).toList();
    }
    return results;
  }

  /** The stored file behind a replay's name. It holds all that is private, and is never sent. */
  public Optional<Path> originalOf(String replay) {
    return Optional.ofNullable(replays.get(replay));
  }

  private String nameOf(PlannedMatch match) {
    return name
        + "/"
        + new TournamentFolder(Path.of(""))
            .replayOf(match)
            .toString()
            .replace(File.separatorChar, '/');
  }

  private final class Shown implements TournamentAnswers.Shown {
    @Override
    public StoredMatch find(PlannedMatch match) {
      return requireNonNull(stored.get(match.id()));
    }

    @Override
    public Optional<String> linkTo(PlannedMatch match) {
      return Optional.of(nameOf(match)).filter(replays::containsKey);
    }

    @Override
    public Optional<String> causeOf(PlannedMatch match) {
      return Optional.of("its cause is private");
    }

    @Override
    public Overview overviewOf(PlannedMatch match) {
      Overview whole = Overview.read(shared.sourceOf(match));
      return new Overview(whole.header().withLabels(labels), whole.outcome());
    }
  }
}
