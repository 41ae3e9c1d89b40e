package terrarium.classroom;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.FileVersion;

/** The last good {@code class.yaml} of a running server, read again whenever it changes. */
public final class CurrentClassFile {
  private final ClassFolder folder;
  private final Games games;
  private ClassFile good;
  private @Nullable FileVersion version;
  private @Nullable String problem;

  public CurrentClassFile(ClassFolder folder, Games games) {
    this.folder = folder;
    this.games = games;
    good = ClassFile.read(folder, games);
  }

  public synchronized ClassFile get() {
    try {
      FileVersion now = FileVersion.of(folder.classFile());
      // A mistake may lie in a file that it names, which can be mended without a change to it.
      if (!now.equals(version) || problem != null) {
        version = now;
        good = ofTheSameGame(ClassFile.read(folder, games));
        problem = null;
      }
    } catch (IOException e) {
      problem = "class.yaml: " + InputException.reason(e);
    } catch (InputException e) {
      problem = e.getMessage();
    }
    return good;
  }

  private ClassFile ofTheSameGame(ClassFile changed) {
    if (!changed.game().name().equals(good.game().name())) {
      throw new InputException(gameChanged(good.game().name()));
    }
    return changed;
  }

  public static String gameChanged(String game) {
    return "class.yaml: this class plays "
        + game
        + "; put that back, and make a new class for another game";
  }

  /** The mistakes in the file as it is now. */
  public synchronized Optional<String> problem() {
    get();
    return Optional.ofNullable(problem);
  }
}
