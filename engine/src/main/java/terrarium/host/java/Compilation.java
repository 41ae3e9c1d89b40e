package terrarium.host.java;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import terrarium.game.InputException;
import terrarium.game.TextFile;

/**
 * All that compiling a player takes, so that it can be done in another JVM.
 *
 * @param player what errors call it
 * @param entries what is compiled; the available sources are only if they are used
 * @param api where Terrarium's and the game's classes are
 */
public record Compilation(
    String player,
    List<Source> entries,
    List<Source> available,
    List<String> api,
    List<String> libraries) {
  /** A file, and the binary name of the class that it is named after. */
  public record Source(String className, TextFile file) {
    String packageName() {
      return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }
  }

  /** Compiles in this JVM, with no annotation processor. An error is thrown as javac prints it. */
  public Map<String, byte[]> run() {
    try {
      return SourceCompiler.compile(this);
    } catch (IOException e) {
      throw InputException.unreadable(Path.of(player), e);
    }
  }
}
