package terrarium.host.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import terrarium.game.Sha256;
import terrarium.game.TextFile;

/** Puts resources on the disk, for a program that cannot read them from a jar. */
public final class ResourceFolder {
  private ResourceFolder() {}

  /** The copy is in the cache under a hash of its content, and is never seen half written. */
  public static Path unpack(Class<?> neighbour, String folder, List<String> names) {
    Map<String, String> texts = new TreeMap<>();
    names.forEach(
        name -> texts.put(name, TextFile.resource(neighbour, folder + "/" + name).text()));
    Path copy =
        Locations.cacheFolder()
            .toAbsolutePath()
            .resolve("runtimes")
            .resolve(Sha256.of(texts.toString()).substring(0, 20));
    try {
      for (Map.Entry<String, String> text : texts.entrySet()) {
        Path file = copy.resolve(text.getKey());
        if (Files.notExists(file)) {
          Path partial =
              Files.createDirectories(file.resolveSibling(""))
                  .resolve(UUID.randomUUID() + ".partial");
          Files.move(
              Files.writeString(partial, text.getValue()), file, StandardCopyOption.ATOMIC_MOVE);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return copy;
  }
}
