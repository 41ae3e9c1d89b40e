package terrarium.cli.options;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import terrarium.analysis.sql.Checks;
import terrarium.cli.Context;
import terrarium.cli.Terminal;
import terrarium.server.ViewerServer;

/** The options of a command that opens the viewer, and what they do. */
public final class ServerOptions {

  @Mixin public AddressOptions address = new AddressOptions();

  @Option(names = "--no-open", description = "Do not start a browser")
  boolean noOpen;

  @Option(
      names = "--no-token",
      description =
          "Serve at /, where any account on this machine can read the replays, and not below a random path")
  boolean noToken;

  private ViewerServer.Address where() {
    return new ViewerServer.Address(address.host, address.port(), !noToken);
  }

  /** Prints the page's address, and serves until the process is stopped. */
  public void serve(
      Context context, List<Path> paths, @Nullable Checks checks, Function<ViewerServer, URI> page)
      throws IOException, InterruptedException {
    try (ViewerServer server = new ViewerServer(paths, context.games(), where(), checks)) {
      announce(context.terminal(), page.apply(server));
      linger(context.terminal(), paths.get(0));
    }
  }

  /** Starts to serve a replay that is still being recorded. */
  ViewerServer follow(Context context, String name, Supplier<Path> file) {
    return new ViewerServer(name, file, context.games(), where());
  }

  void announce(Terminal terminal, URI url) throws IOException {
    terminal.print(url.toString());
    if (!noOpen) {
      Browser.open(terminal, noToken ? url : Browser.singleUse(url));
    }
  }

  public static void linger(Terminal terminal, Path path) throws InterruptedException {
    terminal.tell("Serving " + path + ". Press Ctrl-C to stop.");
    new CountDownLatch(1).await();
  }
}
