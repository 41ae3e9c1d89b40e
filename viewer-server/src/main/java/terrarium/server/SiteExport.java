package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsJson;
import terrarium.analysis.pictures.ScanCache;
import terrarium.export.Privacy;
import terrarium.export.SharedFolder;
import terrarium.export.SharedTournament;
import terrarium.export.Sharing;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.files.Cache;
import terrarium.host.files.ScratchFolder;
import terrarium.progress.Progress;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.MatchResult;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentResults;

/** Writes the viewer and a folder as a site for any web host, with what its audience may see. */
public final class SiteExport {

  private final Games games;
  private final Sharing sharing;
  private final SiteFolder site;
  private final Privacy privacy;
  private final Consumer<String> warnings;
  private final Progress progress;

  /**
   * The next export writes the copies anew, so nothing about them is worth keeping in the cache.
   */
  private final ReplayIndex index = new ReplayIndex(null);

  private final Set<Path> written = ConcurrentHashMap.newKeySet();

  public SiteExport(
      Games games, Path site, Privacy privacy, Consumer<String> warnings, Progress progress) {
    this.progress = progress;
    this.games = games;
    sharing = new Sharing(games);
    this.site = new SiteFolder(site);
    this.privacy = privacy;
    this.warnings = warnings;
  }

  /** Writes a folder's site in place of any earlier one, and tells how many replays it holds. */
  public int write(Path folder) throws IOException {
    List<Path> files = site.sourcesIn(folder);
    if (files.isEmpty() && !new TournamentFolder(folder).hasPlan()) {
      throw new InputException(folder + ": it holds no " + Replay.SUFFIX + " files");
    }
    SharedFolder shared = new SharedFolder(folder, files, site.replays(), privacy, games);
    Map<SharedTournament, TournamentResults.Kept> tournaments = new LinkedHashMap<>();
    shared
        .tournaments()
        .forEach(tournament -> tournaments.put(tournament, tournament.results(progress)));
    site.clearFor(
        shared.copies().stream().map(SharedFolder.Copy::target).collect(Collectors.toSet()));
    writeReplays(shared.copies(), tournaments.values());

    ServedReplays copies = ServedReplays.of(List.of(Files.createDirectories(site.replays())));
    for (SharedTournament tournament : shared.tournaments()) {
      tournament.writePlan();
    }
    // It comes first, since it marks the folder as a site even if the export is cut short.
    writeAnswer(SiteFolder.LIST, new Library(copies, index, games).answer(copies.state()));
    site.removeOldLists();
    for (Map.Entry<SharedTournament, TournamentResults.Kept> each : tournaments.entrySet()) {
      writeTournament(each.getKey(), each.getValue(), copies);
    }
    writeViewer();
    return written.size();
  }

  /** What the site holds that is private. */
  public String describe() {
    return sharing.describe(privacy);
  }

  private void writeReplays(
      List<SharedFolder.Copy> copies, Collection<TournamentResults.Kept> tournaments)
      throws IOException {
    Map<Path, String> unusable = new HashMap<>();
    for (TournamentResults.Kept results : tournaments) {
      for (MatchResult match : results.matches()) {
        if (match.stored() instanceof StoredMatch.Unusable bad) {
          unusable.put(bad.file(), bad.problem());
        }
      }
    }
    List<SharedFolder.Copy> usable = new ArrayList<>();
    for (SharedFolder.Copy copy : copies) {
      if (unusable.containsKey(copy.target())) {
        warnings.accept("left out " + copy.source() + ": " + unusable.get(copy.target()));
      } else {
        usable.add(copy);
      }
    }
    sharing.share(
        usable,
        this::noteWritten,
        warnings,
        problem -> warnings.accept("left out " + problem),
        progress);
    for (SharedFolder.Copy copy : copies) {
      if (!written.contains(copy.target())) {
        // A run that was interrupted may have left another audience's copy.
        Files.deleteIfExists(copy.target());
      }
    }
    sharing.warnings().forEach(warnings);
  }

  private void noteWritten(Path copy, Overview overview) {
    written.add(copy);
    index.noteWritten(copy, () -> overview);
  }

  /**
   * Scores are the whole tournament's. Only the matches that the site holds are listed, scanned or
   * led to.
   */
  private void writeTournament(
      SharedTournament tournament, TournamentResults.Kept whole, ServedReplays copies)
      throws IOException {
    String name = site.nameOf(tournament.target());
    String prefix = name.isEmpty() ? "tournament/" : "tournament/" + name + "/";
    TournamentFolder folder = new TournamentFolder(tournament.target());
    ServedMatches served =
        new ServedMatches(
            new TournamentFolder(copies.tournament(name).orElseThrow()), copies, false);
    TournamentAnswers.Shown held =
        new TournamentAnswers.Shown() {
          @Override
          public Optional<String> linkTo(Plan.PlannedMatch match) {
            return written.contains(folder.replayOf(match))
                ? served.linkTo(match)
                : Optional.empty();
          }

          @Override
          public Optional<String> causeOf(Plan.PlannedMatch match) {
            return served.causeOf(match);
          }
        };
    try (ScratchFolder scratch = ScratchFolder.create()) {
      ScanCache scans =
          new ScanCache(
              tournament.target(),
              folder::replayOf,
              new Cache(scratch.path(), Long.MAX_VALUE),
              progress);
      TournamentAnswers answers = new TournamentAnswers(whole, held, scans, games);
      Object standings = answerOf(answers.standings());
      writeAnswer(prefix + "standings", standings);
      writeAnswer(prefix + "summary", answers.summary(standings));
      for (int setting = 0; setting < whole.plan().settings().size(); setting++) {
        writeAnswer(prefix + "rows-" + setting, answers.answer("rows-" + setting).orElseThrow());
      }
      for (String picture : answers.pictureNames()) {
        writeAnswer(prefix + picture, answers.answer(picture).orElseThrow());
      }
    }
  }

  private StandingsJson answerOf(Standings standings) {
    if (!privacy.isHandOut()) {
      return StandingsJson.of(standings);
    }
    String caution =
        "These are the standings of the whole tournament, but this hand-out holds only the matches of "
            + String.join(", ", privacy.kept())
            + ".";
    return StandingsJson.of(
        standings, Stream.concat(Stream.of(caution), standings.cautions().stream()).toList());
  }

  private void writeAnswer(String path, Object answer) throws IOException {
    try (OutputFile file = new OutputFile(site.api(path))) {
      AnswerJson.write(answer, file.stream());
      file.commit();
    }
  }

  private void writeViewer() throws IOException {
    Map<String, String> drawings = new DrawingScripts(games).all();
    Map<String, String> files = new LinkedHashMap<>();
    drawings.forEach((game, script) -> files.put(DrawingScripts.FOLDER + game + ".js", script));
    ViewerFiles.NAMES.forEach(name -> files.put(name, ViewerFiles.read(name)));
    files.put(
        "index.html",
        ViewerFiles.index(drawings.keySet()).replace("<terrarium-app served>", "<terrarium-app>"));
    for (Map.Entry<String, String> file : files.entrySet()) {
      OutputFile.write(site.root().resolve(file.getKey()), file.getValue().getBytes(UTF_8));
    }
  }
}
