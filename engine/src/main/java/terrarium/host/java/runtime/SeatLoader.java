package terrarium.host.java.runtime;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;

/** Gives one seat of one match its own copy of a player's classes, and so its own static state. */
public final class SeatLoader extends URLClassLoader {
  private final Map<String, byte[]> classes;
  private final SeatRuntime runtime;

  public SeatLoader(
      Map<String, byte[]> classes, URL[] resources, ClassLoader parent, SeatRuntime runtime) {
    super(resources, parent);
    this.classes = classes;
    this.runtime = runtime;
  }

  public static byte[] bytesOf(Class<?> type) throws IOException {
    try (InputStream in =
        requireNonNull(
            type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class"))) {
      return in.readAllBytes();
    }
  }

  /** For this loader's copy of {@link Hooks}. */
  public SeatRuntime runtime() {
    return runtime;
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
