package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terrarium.export.Json;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.TextFile;

/**
 * The scripts that draw outside games, ready for a page. They come from {@code --game-path} alone,
 * and are read anew each time.
 */
record DrawingScripts(Games games) {
  /** Where they lie on the server and in a site. */
  static final String FOLDER = "drawings/";

  /** The script of each game that has one, by the game's name. */
  Map<String, String> all() {
    Map<String, String> scripts = new LinkedHashMap<>();
    for (Game<?, ?> game : games.all()) {
      of(game.name()).ifPresent(script -> scripts.put(game.name(), script));
    }
    return scripts;
  }

  /** The name may come from a replay or a request: it only chooses among the installed games. */
  Optional<String> of(String name) {
    return games.find(name).map(Game::name).flatMap(this::scriptOf);
  }

  private Optional<String> scriptOf(String game) {
    String file = game + ".js";
    try {
      // The function keeps one game's names from another's, and moves no line.
      return read("META-INF/terrarium/" + file)
          .map(text -> "(() => {" + text + "\n})();\n//# sourceURL=" + file + "\n");
    } catch (IOException e) {
      // The page then shows the cause, as it does for any other broken script.
      return Optional.of("throw " + Json.text("it cannot be read: " + e.getMessage()) + ";\n");
    }
  }

  private Optional<String> read(String resource) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : games.jars()) {
      urls.add(jar.toUri().toURL());
    }
    try (URLClassLoader gamePath = new URLClassLoader(urls.toArray(URL[]::new), null);
        InputStream in = gamePath.getResourceAsStream(resource)) {
      if (in == null) {
        return Optional.empty();
      }
      byte[] bytes = in.readNBytes(TextFile.MAX_BYTES + 1);
      if (bytes.length > TextFile.MAX_BYTES) {
        throw new IOException("it is larger than the limit of 4 MiB");
      }
      return Optional.of(new TextFile(resource, new String(bytes, UTF_8)).text());
    }
  }
}
