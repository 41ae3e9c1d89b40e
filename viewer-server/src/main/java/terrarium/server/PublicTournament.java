package terrarium.server;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import terrarium.analysis.Standings;
import terrarium.analysis.pictures.ScanCache;
import terrarium.export.SharedTournament;
import terrarium.game.Games;
import terrarium.host.files.Cache;
import terrarium.progress.Progress;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.MatchResult;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentResults;

/**
 * A finished tournament as all its players may see it: without settings, or the causes of lost
 * matches and skipped players. Its folder is read once.
 */
public final class PublicTournament {
  /** All that a copy says of why a match was lost. */
  public static final String LOST = "The match was lost on the server.\n";

  private final String name;
  private final SharedTournament shared;
  private final Set<String> lost = new HashSet<>();
  private final Map<String, Path> replays = new HashMap<>();
  private final Map<String, String> namesByStoredName = new HashMap<>();
  private final TournamentAnswers answers;
  private final String version = UUID.randomUUID().toString();

  /**
   * Reads a folder.
   *
   * @param name what the names of its replays begin with
   */
  public PublicTournament(Path folder, String name, Games games) {
    this.name = name;
    shared = SharedTournament.forEveryone(folder, games);
    Progress unseen = new Progress();
    List<MatchResult> matches = shared.results(unseen).matches();
    for (MatchResult match : matches) {
      if (match.stored() instanceof StoredMatch.Played) {
        replays.put(nameOf(match.planned()), shared.sourceOf(match.planned()));
      } else if (match.stored() instanceof StoredMatch.Lost) {
        lost.add(match.planned().id());
      }
    }
    replays.forEach(
        (replay, file) -> namesByStoredName.put(nameOf(folder.relativize(file)), replay));
    answers =
        new TournamentAnswers(
            new TournamentResults.Kept(shared.plan(), matches, 0),
            new Shown(),
            new ScanCache(folder, shared::sourceOf, Cache.ofThisUser(), unseen),
            games);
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

  public Plan plan() {
    return shared.plan();
  }

  public boolean isLost(PlannedMatch match) {
    return lost.contains(match.id());
  }

  public Standings standings() {
    return answers.standings();
  }

  /** Its part of {@code /api/library}. */
  public Stream<MatchRow> rows() {
    Plan plan = shared.plan();
    return answers.rows().map(row -> row.wantedBy(name, plan));
  }

  /** The stored file behind a replay's name. It holds all that is private, and is never sent. */
  public Optional<Path> originalOf(String replay) {
    return Optional.ofNullable(replays.get(replay));
  }

  /** The name by which everyone knows the replay that is stored under this one. */
  Optional<String> publicNameOf(String storedName) {
    return Optional.ofNullable(namesByStoredName.get(storedName));
  }

  /** What its replay is called, if it has one. */
  public String nameOf(PlannedMatch match) {
    return nameOf(new TournamentFolder(Path.of("")).replayOf(match));
  }

  private String nameOf(Path inFolder) {
    return name + "/" + inFolder.toString().replace(File.separatorChar, '/');
  }

  private final class Shown implements TournamentAnswers.Shown {
    @Override
    public Optional<String> linkTo(PlannedMatch match) {
      return Optional.of(nameOf(match)).filter(replays::containsKey);
    }

    @Override
    public Optional<String> causeOf(PlannedMatch match) {
      return Optional.of("its cause is private");
    }
  }
}
