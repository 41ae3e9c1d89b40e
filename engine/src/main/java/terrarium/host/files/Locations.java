package terrarium.host.files;

import java.net.URI;
import java.nio.file.Path;

/** Where Terrarium's own files are. */
public final class Locations {
  private Locations() {}

  /** The jar or folder that a class was loaded from. */
  public static Path homeOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
