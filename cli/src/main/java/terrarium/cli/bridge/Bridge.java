package terrarium.cli.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.util.UUID;
import terrarium.cli.Main;
import terrarium.cli.Status;
import terrarium.game.InputException;
import terrarium.host.clock.UnstoppablePlayerException;
import terrarium.server.ViewerServer;

/**
 * Serves one Python process until its input closes. Each request has a connection and a thread of
 * its own, so that one can be abandoned, or wait for its next step, while others go on.
 */
public final class Bridge {
  private static final int TOKEN_MILLIS = 5000;
  private static final int BACKLOG = 200;

  /** It keeps out the machine's other accounts. */
  private final byte[] token = UUID.randomUUID().toString().getBytes(UTF_8);

  private final Requests requests = new Requests();

  private Bridge() {}

  public static void main(String[] args) throws IOException {
    UnstoppablePlayerException.handleWith(Main::exitOver);
    Bridge bridge = new Bridge();
    try (ServerSocket server =
        new ServerSocket(0, BACKLOG, InetAddress.getAllByName(ViewerServer.LOOPBACK)[0])) {
      System.out.println(
          "listening " + server.getLocalPort() + " " + new String(bridge.token, UTF_8));
      // Nobody reads any further, and a full pipe would stop whatever printed.
      System.setOut(System.err);
      new Thread(() -> bridge.accept(server)).start();
      System.in.transferTo(OutputStream.nullOutputStream());
      System.exit(Status.OK);
    }
  }

  private void accept(ServerSocket server) {
    try {
      while (true) {
        Socket socket = server.accept();
        new Thread(() -> serve(socket)).start();
      }
    } catch (IOException e) {
      Main.exitOver("Python's connection failed: " + InputException.reason(e));
    }
  }

  private void serve(Socket socket) {
    try (socket) {
      socket.setSoTimeout(TOKEN_MILLIS);
      if (MessageDigest.isEqual(token, socket.getInputStream().readNBytes(token.length))) {
        requests.serve(new Caller(socket));
        // The caller may still be sending replies, and must not fail before it has read why it
        // ended.
        socket.shutdownOutput();
        socket.setSoTimeout(0);
        socket.getInputStream().transferTo(OutputStream.nullOutputStream());
      }
    } catch (IOException | UncheckedIOException ignored) {
      // The caller has gone, as after Ctrl-C.
    }
  }
}
