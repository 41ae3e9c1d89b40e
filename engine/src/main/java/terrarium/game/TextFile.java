package terrarium.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import terrarium.world.Internal;

/**
 * A user's file, read whole.
 *
 * @param name what error messages call it
 * @param text its content with LF line ends and no byte-order mark
 */
public record TextFile(String name, String text) {
  public static final int MAX_BYTES = 4 << 20;

  public TextFile {
    text = text.replaceFirst("^\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
  }

  public static TextFile read(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new InputException(path + ": larger than the limit of 4 MiB for an input file");
      }
      String text = new String(bytes, UTF_8);
      if (text.indexOf('\0') >= 0) {
        throw new InputException(path + ": not UTF-8 text; save it as UTF-8");
      }
      return new TextFile(path.toString(), text);
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    }
  }

  /**
   * Refuses a part of a file that held bytes which are not UTF-8. {@link #read} lets them through,
   * since they do no harm in a comment.
   *
   * @param line where the part starts
   */
  @Internal
  public static void requireUtf8(String file, int line, String part) {
    int at = part.indexOf('\uFFFD');
    if (at >= 0) {
      throw InputException.at(
          file,
          line + (int) part.chars().limit(at).filter(c -> c == '\n').count(),
          "a character here is not UTF-8; save the file as UTF-8, and check its accents");
    }
  }

  /** A file that is packaged beside a class. */
  public static TextFile resource(Class<?> owner, String name) {
    try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
      return new TextFile(name, new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
