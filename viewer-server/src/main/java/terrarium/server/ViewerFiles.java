package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.Collection;
import java.util.List;
import terrarium.game.TextFile;

/** The viewer's own files, as the web module packages them. */
final class ViewerFiles {
  static final String FOLDER = "/terrarium/viewer";

  /** The files that a site holds unchanged, beside its front page. */
  static final List<String> NAMES =
      List.of("page.css", "icon.svg", "terrarium.js", "pictures.js", "clips.js");

  private ViewerFiles() {}

  static String read(String name) {
    return TextFile.resource(ViewerFiles.class, FOLDER + "/" + name).text();
  }

  /** The front page, which loads the drawings of these games after the viewer. */
  static String index(Collection<String> games) {
    String scripts = games.stream().map(ViewerFiles::scriptElement).collect(joining());
    return read("index.html").replace("</head>", scripts + "</head>");
  }

  private static String scriptElement(String game) {
    String file = URLEncoder.encode(game, UTF_8).replace("+", "%20") + ".js";
    return "  <script src=\"%s\" data-game=\"%s\" defer></script>\n  "
        .formatted(DrawingScripts.FOLDER + file, escape(game));
  }

  /** Text that stays text, in an element or in an attribute. */
  static String escape(String text) {
    return text.codePoints()
        .mapToObj(c -> Character.isLetterOrDigit(c) ? Character.toString(c) : "&#" + c + ";")
        .collect(joining());
  }
}
