package terrarium.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import terrarium.cli.Terminal;
import terrarium.host.files.OperatingSystem;
import terrarium.server.ViewerServer;

/** Starts the user's browser. */
public final class Browser {
  private Browser() {}

  public static void open(Terminal terminal, URI url) {
    // Windows' explorer takes an address with a query for a folder.
    List<String> command =
        OperatingSystem.IS_WINDOWS
            ? List.of("rundll32", "url.dll,FileProtocolHandler", url.toString())
            : List.of(
                System.getProperty("os.name").startsWith("Mac") ? "open" : "xdg-open",
                url.toString());
    try {
      new ProcessBuilder(command)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectErrorStream(true)
          .start();
    } catch (IOException e) {
      terminal.tell("Open that address in a browser.");
    }
  }

  /**
   * An address that leads to a page once. Any account can read a browser's command line, for as
   * long as it runs. A private file would do too, but a browser packed as a snap cannot read one.
   */
  static URI singleUse(URI page) throws IOException {
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getAllByName(ViewerServer.LOOPBACK)[0], 0), 0);
    String path = "/" + UUID.randomUUID();
    AtomicBoolean used = new AtomicBoolean();
    server.createContext(
        path,
        exchange -> {
          try (exchange) {
            if (used.getAndSet(true)) {
              exchange.sendResponseHeaders(HttpURLConnection.HTTP_GONE, 0);
              exchange
                  .getResponseBody()
                  .write(
                      "This address has been used. Open the one that Terrarium printed."
                          .getBytes(UTF_8));
            } else {
              exchange.getResponseHeaders().set("Location", page.toString());
              exchange.sendResponseHeaders(HttpURLConnection.HTTP_SEE_OTHER, -1);
            }
          }
        });
    server.start();
    return ViewerServer.urlOf(ViewerServer.LOOPBACK, server.getAddress().getPort()).resolve(path);
  }
}
