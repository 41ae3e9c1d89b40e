package terrarium.host.pool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.clock.UnstoppablePlayerException;
import terrarium.host.files.OperatingSystem;
import terrarium.host.files.UnpackedFiles;
import terrarium.host.isolation.ChildJvm;
import terrarium.host.isolation.MessagePipe;
import terrarium.host.isolation.ValueCodec;
import terrarium.host.process.HostFailure;
import terrarium.match.StackTraces;

/** A long-lived JVM of a {@link WorkerPool}, as its requests see it. It takes one at a time. */
public final class Worker {
  static final ValueCodec CODEC = new ValueCodec(Worker.class.getClassLoader());

  private static final int MAX_OUTPUT_BYTES = 1 << 16;

  private final MessagePipe parent;
  private final WorkerPool workers;
  private @Nullable Object keptKey;
  private @Nullable Object kept;

  private Worker(MessagePipe parent, Games games) {
    this.parent = parent;
    workers = new WorkerPool(games);
  }

  /** Takes the jars of outside games. */
  @SuppressWarnings("FutureReturnValueIgnored") // It ends this JVM.
  public static void main(String[] args) {
    // Where there is no shell to end this JVM, it must notice by itself.
    ProcessHandle.current()
        .parent()
        .filter(parent -> OperatingSystem.IS_WINDOWS)
        .ifPresent(parent -> parent.onExit().thenRun(() -> System.exit(1)));
    Games games = Games.including(Stream.of(args).map(Path::of).toList());
    try {
      Worker worker = new Worker(ChildJvm.pipeToParent(), games);
      UnstoppablePlayerException.handleWith(cause -> worker.finish(Message.Ending.LOST, cause));
      while (true) {
        worker.serve(worker.parent.receive(Request.class));
      }
    } catch (IOException | InterruptedException poolIsGone) {
      System.exit(0);
    }
  }

  private void serve(Request<?> request) throws InterruptedException {
    try {
      tell(
          new Message.Finished(
              Message.Ending.ANSWERED, CODEC.encode(request.answerType(), request.run(this))));
    } catch (InputException e) {
      finish(Message.Ending.BAD_INPUT, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      finish(Message.Ending.HOST_FAILED, "a worker cannot write: " + InputException.reason(e));
    } catch (UncheckedIOException e) {
      finish(
          Message.Ending.HOST_FAILED,
          "a worker cannot write: " + InputException.reason(requireNonNull(e.getCause())));
    } catch (HostFailure e) {
      finish(Message.Ending.HOST_FAILED, String.valueOf(e.getMessage()));
    } catch (WorkerLostException e) {
      finish(Message.Ending.LOST, e.reason());
    } catch (RuntimeException | Error e) {
      finish(Message.Ending.LOST, StackTraces.describe(e));
    }
    if (kept == null) {
      forgetPlayers();
    }
  }

  private void finish(Message.Ending ending, String text) {
    tell(new Message.Finished(ending, text.getBytes(UTF_8)));
  }

  public Games games() {
    return workers.games();
  }

  /** Workers of this one's own. A confined worker cannot start any. */
  public WorkerPool workers() {
    return workers;
  }

  /** What an earlier request made under this key. Whatever was kept under another is dropped. */
  public <T> T kept(Object key, Class<T> type, Supplier<T> maker) {
    if (kept == null || !key.equals(keptKey)) {
      forgetPlayers();
      kept = maker.get();
      keptKey = key;
    }
    return type.cast(kept);
  }

  private void forgetPlayers() {
    kept = null;
    workers.spares().close();
    UnpackedFiles.discard();
  }

  public void tell(Message message) {
    Uncheck.run(() -> parent.send(Message.class, message));
  }

  public <M extends Message> M ask(Message question, Class<M> replyType) {
    tell(question);
    return replyType.cast(Uncheck.get(() -> parent.receive(Message.class)));
  }

  /** A stream to whoever asked, who alone writes files. */
  public OutputStream output() {
    OutputStream messages =
        new OutputStream() {
          @Override
          public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            for (int from = offset, end = offset + length; from < end; from += MAX_OUTPUT_BYTES) {
              tell(
                  new Message.Output(
                      Arrays.copyOfRange(bytes, from, Math.min(end, from + MAX_OUTPUT_BYTES))));
            }
          }
        };
    return new BufferedOutputStream(messages, MAX_OUTPUT_BYTES);
  }
}
