package terrarium.host.pool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.files.OperatingSystem;
import terrarium.host.files.ScratchFolder;
import terrarium.host.isolation.ChildJvm;
import terrarium.host.isolation.JvmCommand;
import terrarium.host.isolation.Sandbox;
import terrarium.host.process.HostFailure;
import terrarium.host.process.Launch;

/** The pool's side of one {@link Worker}. */
final class WorkerProcess implements AutoCloseable {
  /**
   * With a worker on every core, compiling takes its time from the matches, and less inlining cuts
   * that by more than it slows them. With -Xrs, Ctrl-C ends a worker at once.
   */
  private static final List<String> OPTIONS =
      List.of("-XX:FreqInlineSize=100", "-XX:InlineSmallCode=700", "-Xrs");

  /** The optimising compiler would take more from the programs than it saves between them. */
  private static final List<String> FOR_PROGRAMS = List.of("-XX:TieredStopAtLevel=1");

  /** Two JVMs often give the same identity hashes, by luck. */
  private static final List<String> OTHER_HASHES =
      List.of("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=0");

  /**
   * A sandbox is a session, and Linux may share the cores equally among sessions, however nice
   * their processes are. It lets one session in a tenth of a second say otherwise.
   */
  private static final String PASS_NICENESS_TO_SESSION =
      """
      for try in 1 2 3 4 5; do
        [ -e /proc/self/autogroup ] && [ "$(nice)" -gt 0 ] && ! nice >/proc/self/autogroup || break
        sleep 0.11
      done 2>/dev/null
      exec "$@"
      """;

  final WorkerKind kind;
  private final @Nullable ScratchFolder temporary;
  private final ChildJvm jvm;
  private boolean isReady;
  private volatile boolean isFit = true;

  WorkerProcess(WorkerKind kind, Games games, boolean isInBackground) throws IOException {
    this.kind = kind;
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(kind.hasOtherHashes() ? OTHER_HASHES : List.of());
    options.addAll(kind.servesPrograms() ? FOR_PROGRAMS : List.of());
    // A worker is ended by force, so its temporary files are this side's to remove.
    temporary = kind.isConfined() ? null : ScratchFolder.create();
    if (temporary != null) {
      options.add("-Djava.io.tmpdir=" + temporary.path());
    }
    List<String> command =
        new ArrayList<>(
            isInBackground && !OperatingSystem.IS_WINDOWS ? List.of("nice", "-n", "9") : List.of());
    if (kind.isConfined()) {
      command.addAll(List.of("/bin/sh", "-c", PASS_NICENESS_TO_SESSION, "sh"));
    }
    command.addAll(
        JvmCommand.of(Worker.class, games, kind.isConfined(), kind.maxMemoryMb(), options));
    List<Path> shown = Stream.concat(games.jars().stream(), kind.shown().stream()).toList();
    jvm =
        new ChildJvm(
            kind.isConfined()
                ? new Sandbox(Map.of(), shown, kind.maxMemoryMb())
                    .aroundJvm(new Launch(command, Path.of("/")))
                : new Launch(command, Path.of("")));
  }

  /** Whether it can take another request. */
  boolean isFit() {
    return isFit && jvm.isAlive();
  }

  <R> R run(Request<R> request, Message.Listener listener) throws IOException, WorkerLostException {
    isFit = false;
    if (!isReady) {
      jvm.awaitReady();
      isReady = true;
    }
    send(Request.class, request);
    while (true) {
      Message message = receive();
      if (message instanceof Message.Finished finished) {
        return answerIn(finished, request.answerType());
      }
      Message reply = listener.hear(message);
      if (reply != null) {
        send(Message.class, reply);
      }
    }
  }

  private <R> R answerIn(Message.Finished finished, Class<R> type)
      throws IOException, WorkerLostException {
    isFit =
        finished.ending() == Message.Ending.ANSWERED
            || finished.ending() == Message.Ending.BAD_INPUT;
    return switch (finished.ending()) {
      case ANSWERED -> requireNonNull(Worker.CODEC.decode(type, finished.content()));
      case BAD_INPUT -> throw new InputException(new String(finished.content(), UTF_8));
      case HOST_FAILED -> throw new HostFailure(new String(finished.content(), UTF_8));
      case LOST -> throw new WorkerLostException(new String(finished.content(), UTF_8));
    };
  }

  private <T> void send(Class<T> type, T message) {
    try {
      jvm.pipe().send(type, message);
    } catch (IOException ignored) {
      // It has died, which the next wait for a message reports.
    }
  }

  private Message receive() throws WorkerLostException {
    try {
      return jvm.pipe().receive(Message.class);
    } catch (IOException e) {
      throw new WorkerLostException(jvm.lastWords().replaceFirst("^it", "its worker"));
    }
  }

  /** Any thread may call it, during a request too. */
  @Override
  public void close() {
    jvm.close();
    if (temporary != null) {
      temporary.close();
    }
  }
}
