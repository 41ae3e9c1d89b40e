package terrarium.classroom.tasks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.process.Shutdown;
import tools.jackson.databind.json.JsonMapper;

/** The JVM of one task. It ends when its standard input does, and so never outlives the server. */
public final class TaskMain {
  static final JsonMapper JSON = new JsonMapper();
  static final String PROGRESS = "terrarium-progress: ";
  static final String RESULT = "terrarium-result: ";
  static final String FAILURE = "terrarium-failure: ";

  private TaskMain() {}

  /** Takes the task's class, and then the jars of outside games. */
  public static void main(String[] args)
      throws IOException, InterruptedException, ClassNotFoundException {
    BufferedReader server = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    Task<?> task = (Task<?>) JSON.readValue(server.readLine(), Class.forName(args[0]));
    Thread watcher =
        new Thread(
            () -> {
              server.lines().forEach(unused -> {});
              System.exit(1);
            });
    watcher.setDaemon(true);
    watcher.start();
    try {
      Games games = Games.including(Stream.of(args).skip(1).map(Path::of).toList());
      send(RESULT, task.run(games, line -> send(PROGRESS, line)));
    } catch (InputException e) {
      send(FAILURE, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      sendWriteFailure(e);
    } catch (UncheckedIOException e) {
      sendWriteFailure(requireNonNull(e.getCause()));
    }
    System.exit(0);
  }

  private static void sendWriteFailure(IOException cause) {
    send(FAILURE, "the server could not write it: " + InputException.reason(cause));
  }

  private static synchronized void send(String kind, Object value) {
    Shutdown.blockIfBegun();
    System.out.writeBytes(("\n" + kind + JSON.writeValueAsString(value) + "\n").getBytes(UTF_8));
    System.out.flush();
  }
}
