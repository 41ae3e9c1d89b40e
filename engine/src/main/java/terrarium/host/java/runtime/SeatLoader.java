package terrarium.host.java.runtime;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** A copy of a player's classes, which holds the static state of one seat at a time. */
public final class SeatLoader extends URLClassLoader {
  /**
   * Past these, exchanging two seats' state at every decision costs more than a second copy does.
   */
  private static final int MAX_SHARED_CLASSES = 200;

  private static final int MAX_SHARED_VARIABLES = 200;

  private final Map<String, byte[]> classes;
  private final Map<String, byte[]> resourcesInMemory;
  private final StaticState statics;
  private SeatRuntime runtime = SeatRuntime.ofNoSeat();
  private boolean isUnused = true;
  private @Nullable Boolean suitsSeveralSeats;

  /**
   * Defines no class yet.
   *
   * @param stateful the classes whose initialisers were rewritten, by their numbers
   */
  public SeatLoader(
      Map<String, byte[]> classes,
      List<String> stateful,
      URL[] resourceRoots,
      Map<String, byte[]> resourcesInMemory,
      ClassLoader parent) {
    super(resourceRoots, parent);
    this.resourcesInMemory = resourcesInMemory;
    this.classes = classes;
    statics = new StaticState(this, stateful);
  }

  public static byte[] bytesOf(Class<?> type) throws IOException {
    try (InputStream in =
        requireNonNull(
            type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class"))) {
      return in.readAllBytes();
    }
  }

  /** That of the seat whose state is in place. */
  public SeatRuntime runtime() {
    return runtime;
  }

  /** For this loader's copy of {@link Hooks}. */
  public StaticState statics() {
    return statics;
  }

  /** Puts a seat's state in place. Call it only when none of the player's code is running. */
  public void serve(SeatRuntime seat) {
    if (seat != runtime && !isUnused) {
      statics.exchange(runtime.statics, seat.statics);
    }
    runtime = seat;
    isUnused = false;
  }

  /** Takes the classes back to before their first use, and tells whether that could be done. */
  public boolean reset() {
    try {
      serve(SeatRuntime.ofNoSeat());
      isUnused = true;
      return true;
    } catch (LinkageError e) {
      return false;
    }
  }

  /** Whether seats can take turns with it, quickly and without fail. */
  public boolean suitsSeveralSeats() {
    if (suitsSeveralSeats == null) {
      suitsSeveralSeats =
          classes.size() <= MAX_SHARED_CLASSES
              && linksAll()
              && statics.countVariables() <= MAX_SHARED_VARIABLES;
    }
    return suitsSeveralSeats;
  }

  @SuppressWarnings("ReturnValueIgnored") // Asking for the fields loads their classes.
  private boolean linksAll() {
    try {
      for (String name : classes.keySet()) {
        loadClass(name).getDeclaredFields();
      }
      return true;
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      return false;
    }
  }

  @Nullable Class<?> alreadyLoaded(String name) {
    return findLoadedClass(name);
  }

  @Override
  public @Nullable URL findResource(String name) {
    return find(name, super::findResource);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    InputStream found = super.getResourceAsStream(name);
    byte[] bytes =
        found != null
            ? null
            : find(name, path -> resourcesInMemory.get(FilenameUtils.normalize(path, true)));
    return bytes == null ? found : new ByteArrayInputStream(bytes);
  }

  /** A class finds what lies beside its source, even if the folders do not follow its package. */
  private <T> @Nullable T find(String name, Function<String, @Nullable T> lookUp) {
    T found = lookUp.apply(name);
    for (int end = name.lastIndexOf('/');
        found == null && end > 0;
        end = name.lastIndexOf('/', end - 1)) {
      String start = name.substring(0, end + 1).replace('/', '.');
      if (classes.keySet().stream()
          .anyMatch(type -> type.startsWith(start) && type.indexOf('.', start.length()) < 0)) {
        found = lookUp.apply(name.substring(end + 1));
      }
    }
    return found;
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      return getParent().loadClass(name);
    }
    statics.willDefine(name);
    return defineClass(name, bytes, 0, bytes.length);
  }
}
