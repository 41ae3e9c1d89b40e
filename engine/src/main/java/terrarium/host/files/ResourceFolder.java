package terrarium.host.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import terrarium.game.TextFile;

/** Puts resources on the disk, for a program that cannot read them from a jar. */
public final class ResourceFolder {
  private ResourceFolder() {}

  public static Path unpack(Class<?> neighbour, String folder, List<String> names) {
    try {
      return UnpackedFiles.folder(
          neighbour.getName() + "-" + folder,
          copy -> {
            for (String name : names) {
              Path file = copy.resolve(name);
              Files.createDirectories(file.resolveSibling(""));
              Files.writeString(file, TextFile.resource(neighbour, folder + "/" + name).text());
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
