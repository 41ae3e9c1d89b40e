package terrarium.cli.options;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import terrarium.game.InputException;
import terrarium.server.ViewerServer;

/** Where a server listens. */
public final class AddressOptions {
  private static final int USUAL_PORT = 8377;
  private static final int MAX_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The server's port; 0 for any (default: " + USUAL_PORT + " if it is free)")
  @Nullable Integer port;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default: 127.0.0.1)")
  public String host = ViewerServer.LOOPBACK;

  public int port() {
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
}
