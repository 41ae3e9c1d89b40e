package terrarium.cli.options;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import terrarium.cli.Context;
import terrarium.cli.Terminal;
import terrarium.game.InputException;
import terrarium.server.ViewerServer;

/** The options of a command that opens the viewer, and what they do. */
public final class ServerOptions {
  private static final int USUAL_PORT = 8377;
  private static final int MAX_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The viewer's port; 0 for any (default: " + USUAL_PORT + " if it is free)")
  @Nullable Integer port;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default: 127.0.0.1)")
  public String host = ViewerServer.LOOPBACK;

  @Option(names = "--no-open", description = "Do not start a browser")
  boolean noOpen;

  /** Prints the page's address, and serves until the process is stopped. */
  public void serve(Context context, List<Path> paths, Function<ViewerServer, URI> page)
      throws InterruptedException {
    try (ViewerServer server = new ViewerServer(paths, context.games(), host, checkedPort())) {
      announce(context.terminal(), page.apply(server));
      linger(context.terminal(), paths.get(0));
    }
  }

  /** Starts to serve a replay that is still being recorded. */
  ViewerServer follow(Context context, String name, Supplier<Path> file) {
    return new ViewerServer(name, file, context.games(), host, checkedPort());
  }

  void announce(Terminal terminal, URI url) {
    terminal.print(url.toString());
    if (!noOpen) {
      browse(terminal, url);
    }
  }

  static void linger(Terminal terminal, Path path) throws InterruptedException {
    terminal.tell("Serving " + path + ". Press Ctrl-C to stop.");
    new CountDownLatch(1).await();
  }

  private int checkedPort() {
    if (port != null && (port < 0 || port > MAX_PORT)) {
      throw new InputException("--port must be from 0 to " + MAX_PORT + ", not " + port);
    }
    return port == null ? usualPortIfFree() : port;
  }

  private int usualPortIfFree() {
    try (ServerSocket probe = new ServerSocket(USUAL_PORT, 1, InetAddress.getByName(host))) {
      return probe.getLocalPort();
    } catch (IOException taken) {
      return 0;
    }
  }

  private static void browse(Terminal terminal, URI url) {
    String system = System.getProperty("os.name");
    String opener =
        system.startsWith("Mac") ? "open" : system.startsWith("Windows") ? "explorer" : "xdg-open";
    try {
      new ProcessBuilder(opener, url.toString())
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectErrorStream(true)
          .start();
    } catch (IOException e) {
      terminal.tell("Open that address in a browser.");
    }
  }
}
