package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import terrarium.export.Json;
import terrarium.export.ReplayCopier;
import terrarium.export.Sharing;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.TournamentFolder;

/** Writes the viewer and replays out as files that need no Terrarium. */
public final class HtmlExport {
  private static final String VIEWER = "/terrarium/viewer/";

  private HtmlExport() {}

  /** One page that plays a replay offline. It keeps the notes. */
  public static void writePage(Replay replay, Games games, OutputStream out) throws IOException {
    String title =
        replay
            .path()
            .getFileName()
            .toString()
            .codePoints()
            .mapToObj(character -> "&#" + character + ";")
            .collect(joining());
    out.write(
        ("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                + "<link rel=\"icon\" href=\"data:,\">\n<title>"
                + title
                + "</title>\n<style>"
                + resource("page.css")
                + "</style>\n<script>"
                + resource("terrarium.js")
                + "</script>\n<terrarium-replay autoplay autofocus src=\"data:application/zstd;base64,")
            .getBytes(UTF_8));
    ByteArrayOutputStream full = new ByteArrayOutputStream();
    new ReplayCopier(replay, games).writeTo(full);
    out.write(Base64.getEncoder().encode(full.toByteArray()));
    out.write("\"></terrarium-replay>\n</html>\n".getBytes(UTF_8));
  }

  /**
   * A site for any web host, with a folder's standings and replays but none of their private notes.
   */
  public static void writeSite(Path folder, Games games, Path site, Consumer<String> warnings)
      throws IOException {
    Path replays = site.resolve("replays");
    TournamentFolder results = new TournamentFolder(folder);
    Sharing sharing = new Sharing(games, List.of());
    List<Path> files = results.replays();
    Set<Path> copies =
        files.stream()
            .map(file -> replays.resolve(folder.relativize(file)))
            .collect(Collectors.toSet());
    if (Files.exists(replays) && !copies.containsAll(ReplayFolder.list(replays))) {
      throw new InputException(
          replays
              + ": it holds other replays, which the site would publish; remove them, or give -o a new folder");
    }
    for (Path file : files) {
      try (Replay replay = Replay.open(file)) {
        sharing.share(replay, replays.resolve(folder.relativize(file)));
      } catch (InputException e) {
        warnings.accept("left out " + e.getMessage());
      }
    }
    sharing.warnings().forEach(warnings);
    List<String> paths = new ArrayList<>(List.of("replays", "tournaments"));
    if (results.hasPlan()) {
      new TournamentFolder(replays).write(results.plan());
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
    for (String name : List.of("index.html", "page.css", "icon.svg", "terrarium.js")) {
      OutputFile.write(
          site.resolve(name),
          resource(name).replace("<terrarium-app served>", "<terrarium-app>").getBytes(UTF_8));
    }
  }

  private static String resource(String name) {
    return TextFile.resource(HtmlExport.class, VIEWER + name).text();
  }
}
