package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import terrarium.export.Json;
import terrarium.export.Sharing;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.TournamentFolder;

/** Writes the viewer and a folder as a site for any web host. */
public final class SiteExport {
  private SiteExport() {}

  /**
   * A site for any web host, with a folder's standings and replays but none of their private
   * material.
   */
  public static void write(Path folder, Games games, Path site, Consumer<String> warnings)
      throws IOException {
    Path replays = site.resolve("replays");
    TournamentFolder results = new TournamentFolder(folder);
    Sharing sharing = new Sharing(games, List.of());
    List<Path> files = results.replays(warnings);
    Map<Path, Path> copies = sharing.targetsOf(files, folder, replays);
    if (Files.exists(replays)
        && !Set.copyOf(copies.values()).containsAll(ReplayFolder.list(replays))) {
      throw new InputException(
          replays
              + ": it holds other replays, which the site would publish; remove them, or give -o a new folder");
    }
    for (Path file : files) {
      try (Replay replay = Replay.open(file)) {
        sharing.share(replay, requireNonNull(copies.get(file)));
      } catch (InputException e) {
        warnings.accept("left out " + e.getMessage());
      }
    }
    sharing.warnings().forEach(warnings);
    List<String> paths = new ArrayList<>(List.of("replays", "tournaments"));
    if (results.hasPlan()) {
      sharing.sharePlan(folder, replays);
      paths.add("tournament/standings");
      IntStream.range(0, results.plan().settings().size())
          .forEach(setting -> paths.add("tournament/matches-" + setting));
    }
    Api api = new Api(ServedReplays.of(Files.createDirectories(replays)), games);
    for (String path : paths) {
      OutputFile.write(
          site.resolve("api").resolve(path),
          Json.text(api.answer(path).orElseThrow()).getBytes(UTF_8));
    }
    writeViewer(new DrawingScripts(games).all(), site);
  }

  private static void writeViewer(Map<String, String> drawings, Path site) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    drawings.forEach((game, script) -> files.put(DrawingScripts.FOLDER + game + ".js", script));
    for (String name : List.of("page.css", "icon.svg", "terrarium.js")) {
      files.put(name, ViewerFiles.read(name));
    }
    files.put(
        "index.html",
        ViewerFiles.index(drawings.keySet()).replace("<terrarium-app served>", "<terrarium-app>"));
    for (Map.Entry<String, String> file : files.entrySet()) {
      OutputFile.write(site.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
    }
  }
}
