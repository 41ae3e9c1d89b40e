package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsJson;
import terrarium.analysis.pictures.Pictures;
import terrarium.export.Privacy;
import terrarium.export.SharedFolder;
import terrarium.export.SharedTournament;
import terrarium.export.Sharing;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.files.Cache;
import terrarium.host.files.ScratchFolder;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.tournament.run.TournamentFolder;

/** Writes the viewer and a folder as a site for any web host, with what its audience may see. */
public final class SiteExport {

  private final Games games;
  private final Sharing sharing;
  private final SiteFolder site;
  private final Privacy privacy;
  private final Consumer<String> warnings;

  public SiteExport(Games games, Path site, Privacy privacy, Consumer<String> warnings) {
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
    Map<SharedTournament, Standings> tournaments = new LinkedHashMap<>();
    shared
        .tournaments()
        .forEach(tournament -> tournaments.put(tournament, Standings.of(tournament)));
    site.clearFor(
        shared.copies().stream().map(SharedFolder.Copy::target).collect(Collectors.toSet()));
    int written = writeReplays(shared.copies(), tournaments.values());

    ServedReplays copies = ServedReplays.of(List.of(Files.createDirectories(site.replays())));
    for (SharedTournament tournament : shared.tournaments()) {
      tournament.writePlan();
    }
    // It comes first, since it marks the folder as a site even if the export is cut short.
    writeAnswer(SiteFolder.LIST, new Library(copies, games).answer(copies.state()));
    site.removeOldLists();
    for (Map.Entry<SharedTournament, Standings> each : tournaments.entrySet()) {
      writeTournament(each.getKey(), each.getValue(), copies);
    }
    writeViewer();
    return written;
  }

  /** What the site holds that is private. */
  public String describe() {
    return sharing.describe(privacy);
  }

  private int writeReplays(List<SharedFolder.Copy> copies, Collection<Standings> tournaments)
      throws IOException {
    Map<Path, String> unusable = new HashMap<>();
    tournaments.forEach(
        standings -> standings.unusable().forEach(bad -> unusable.put(bad.file(), bad.problem())));

    int written = 0;
    for (SharedFolder.Copy copy : copies) {
      try {
        if (unusable.containsKey(copy.target())) {
          throw new InputException(copy.source() + ": " + unusable.get(copy.target()));
        }
        sharing.share(copy, warnings);
        written++;
      } catch (InputException e) {
        // A run that was interrupted may have left another audience's copy.
        Files.deleteIfExists(copy.target());
        warnings.accept("left out " + e.getMessage());
      }
    }
    sharing.warnings().forEach(warnings);
    return written;
  }

  private void writeTournament(
      SharedTournament tournament, Standings standings, ServedReplays copies) throws IOException {
    String name = site.nameOf(tournament.target());
    String prefix = name.isEmpty() ? "tournament/" : "tournament/" + name + "/";
    Path folder = copies.tournament(name).orElseThrow();
    TournamentSnapshot held =
        new TournamentSnapshot(
            new TournamentFolder(folder), FolderState.of(folder), null, copies, games);
    Object whole = answerOf(standings);
    writeAnswer(prefix + "standings", whole);
    writeAnswer(prefix + "summary", held.answers().summary(whole));
    // In a hand-out, the rows are only the group's matches.
    for (int setting = 0; setting < tournament.plan().settings().size(); setting++) {
      String rows = "rows-" + setting;
      writeAnswer(prefix + rows, held.answers().answer(rows).orElseThrow());
    }
    writePictures(tournament, prefix);
  }

  private void writePictures(SharedTournament tournament, String prefix) throws IOException {
    // The next export writes the copies anew, so their scans are not worth keeping.
    try (ScratchFolder scans = ScratchFolder.create()) {
      Pictures pictures =
          Pictures.of(
              tournament,
              games,
              copy -> Optional.of(copy).filter(Files::isRegularFile).map(site::nameOf),
              new Cache(scans.path(), Long.MAX_VALUE));
      for (String name : pictures.names()) {
        writeAnswer(prefix + "picture-" + name, pictures.answer(name).orElseThrow());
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
    OutputFile.write(site.api(path), AnswerJson.bytesOf(answer));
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
