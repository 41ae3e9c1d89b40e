package terrarium.host.pool;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import terrarium.game.InputException;
import terrarium.host.java.Compilation;
import terrarium.host.process.HostFailure;

/** Compiles a stranger's source in a confined worker. */
public record CompileRequest(Compilation compilation) implements Request<CompileRequest.Classes> {
  private static final Duration LIMIT = Duration.ofMinutes(2);

  /** By binary name. */
  public record Classes(Map<String, byte[]> byName) {}

  public static Map<String, byte[]> compile(Compilation compilation, WorkerPool pool) {
    List<Path> libraries = compilation.libraries().stream().map(Path::of).toList();
    WorkerKind kind = new WorkerKind(true, libraries, Integer.MAX_VALUE, false, false);
    for (int tries = 1; ; tries++) {
      try {
        return pool.run(kind, new CompileRequest(compilation), Message.Listener.NONE, LIMIT)
            .byName();
      } catch (WorkerLostException e) {
        if (tries > 1) {
          throw new InputException(
              compilation.player() + " could not be compiled: " + e.reason(), e);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new HostFailure("compiling was interrupted");
      }
    }
  }

  @Override
  public Class<Classes> answerType() {
    return Classes.class;
  }

  @Override
  public Classes run(Worker worker) {
    return new Classes(compilation.run());
  }
}
