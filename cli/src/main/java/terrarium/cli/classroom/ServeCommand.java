package terrarium.cli.classroom;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.routes.ClassServer;
import terrarium.classroom.work.ClassOptions;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.cli.options.AddressOptions;
import terrarium.cli.options.ServerOptions;
import terrarium.cli.options.WorkerOptions;
import terrarium.game.InputException;
import terrarium.host.isolation.Isolation;
import terrarium.host.isolation.Sandbox;

/** {@code class serve DIR}. */
@Command(description = "Serve a class, and print its address", sortOptions = false)
final class ServeCommand implements Callable<Integer> {
  private static final String TRUST = "--trust-players";

  private final Context context;

  @Parameters(paramLabel = "DIR", description = "The class's folder")
  Path folder = Path.of("");

  @Mixin AddressOptions address = new AddressOptions();

  @Mixin WorkerOptions workers = new WorkerOptions();

  @Option(
      names = TRUST,
      description =
          "Use no sandbox: any group can then read and change all that you can, other groups' hand-ins included")
  boolean trustsPlayers;

  @Option(
      names = "--isolation",
      paramLabel = "LEVEL",
      description = "sandbox (the default), or process with " + TRUST)
  @Nullable Isolation isolation;

  ServeCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Terminal terminal = context.terminal();
    ClassFolder opened = ClassFolder.existing(folder);
    ClassOptions options =
        new ClassOptions(
            context.games(),
            checkedIsolation(),
            workers.jobs,
            workers.checkedMemoryMb(),
            terminal::warn);
    try (ClassServer server = new ClassServer(opened, options, address.host, address.port())) {
      terminal.print(server.url().toString());
      if (options.isolation() != Isolation.SANDBOX) {
        terminal.warn("players run with no sandbox, and can read and change all that you can");
      }
      if (!InetAddress.getByName(address.host).isLoopbackAddress()) {
        terminal.warn(
            "keys cross the network unencrypted, so commands need --allow-http; docs/class.md shows how to put a TLS proxy in front");
      }
      ServerOptions.linger(terminal, folder);
    }
    return Status.OK;
  }

  private Isolation checkedIsolation() {
    Isolation level =
        Objects.requireNonNullElse(
            isolation, trustsPlayers ? Isolation.PROCESS : Isolation.SANDBOX);
    if (level == Isolation.SANDBOX) {
      if (!Sandbox.isAvailable()) {
        throw new InputException(
            Sandbox.whyUnavailable()
                + ". If you trust every player with all your files, give "
                + TRUST);
      }
    } else if (!trustsPlayers || level == Isolation.SHARED) {
      throw new InputException(
          "a class runs hand-ins with --isolation sandbox; if you trust every player with all your files, give "
              + TRUST
              + " instead");
    }
    return level;
  }
}
