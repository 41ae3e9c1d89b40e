package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import terrarium.export.Json;
import terrarium.game.Games;

/** Writes the viewer and one replay as a page that plays offline. */
public final class PageExport {
  private PageExport() {}

  /** The replay's bytes must be of a full one. */
  public static void write(String name, String game, byte[] replay, Games games, OutputStream out)
      throws IOException {
    String title = ViewerFiles.escape(name);
    String drawing =
        new DrawingScripts(games).of(game).map(script -> inline(game, script)).orElse("");
    out.write(
        ("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                + "<link rel=\"icon\" href=\"data:,\">\n<title>"
                + title
                + "</title>\n<style>"
                + ViewerFiles.read("page.css")
                + "</style>\n<script>"
                + ViewerFiles.read("terrarium.js")
                + "</script>\n<script type=\"text/plain\" id=\"terrarium-clips\">"
                + ViewerFiles.read("clips.js")
                + "</script>\n"
                + drawing
                + "<terrarium-replay data-whole-page autofocus src=\"data:application/zstd;base64,")
            .getBytes(UTF_8));
    out.write(Base64.getEncoder().encode(replay));
    out.write("\"></terrarium-replay>\n</html>\n".getBytes(UTF_8));
  }

  /**
   * An element that runs a game's script. The script travels as a string with no {@code <} in it,
   * so nothing that it holds can end the element.
   */
  private static String inline(String game, String script) {
    return """
        <script>{
        const script = document.createElement("script");
        [script.dataset.game, script.text] = %s;
        document.head.append(script);
        }</script>
        """
        .formatted(Json.text(List.of(game, script)).replace("<", "\\u003c"));
  }
}
