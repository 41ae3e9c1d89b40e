package terrarium.host.isolation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.TimeLimits;
import terrarium.host.java.Compilation;
import terrarium.host.process.Launch;

/** Compiles one player in a JVM of its own. */
public final class CompilerJvm {
  private static final int MEMORY_MB = 512;
  private static final TimeLimits LIMITS = new TimeLimits(120, 120);

  /** The classes, or else why there are none. */
  record Result(Map<String, byte[]> classes, @Nullable String error) {}

  private CompilerJvm() {}

  public static Map<String, byte[]> compileInSandbox(Compilation compilation) {
    Launch launch =
        new Sandbox(Map.of(), compilation.classPath().stream().map(Path::of).toList(), MEMORY_MB)
            .aroundJvm(new Launch(ChildJvm.command(CompilerJvm.class, MEMORY_MB), Path.of("/")));
    try (ChildJvm jvm = new ChildJvm(launch, LIMITS)) {
      try {
        jvm.startClock();
        jvm.pipe.send(Compilation.class, compilation, true);
        Result result = jvm.pipe.receive(Result.class);
        if (result.error() != null) {
          throw new InputException(result.error());
        }
        return result.classes();
      } catch (IOException e) {
        throw jvm.failure(compilation.player() + " could not be compiled");
      }
    }
  }

  public static void main(String[] args) throws IOException {
    MessagePipe parent = MessagePipe.toParent();
    try {
      parent.send(Result.class, new Result(parent.receive(Compilation.class).run(), null), true);
    } catch (InputException e) {
      parent.send(Result.class, new Result(Map.of(), e.getMessage()), true);
    }
  }
}
