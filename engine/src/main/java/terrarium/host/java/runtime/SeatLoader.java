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

/** A copy of a player's classes, and so of its static state, that serves one seat at a time. */
public final class SeatLoader extends URLClassLoader {
  private final Map<String, byte[]> classes;
  private final Map<String, byte[]> resourcesInMemory;
  private final StaticState statics;
  private final SeatRuntime runtime = new SeatRuntime();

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

  public SeatRuntime runtime() {
    return runtime;
  }

  /** For this loader's copy of {@link Hooks}. */
  public StaticState statics() {
    return statics;
  }

  /** Takes the classes back to before their first use, and tells whether that could be done. */
  public boolean reset() {
    try {
      statics.reset();
      return true;
    } catch (IllegalAccessException | LinkageError e) {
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
    return bytes == null ? getParent().loadClass(name) : defineClass(name, bytes, 0, bytes.length);
  }
}
