package terrarium.host.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import terrarium.game.InputException;

/** Java names files in the locale's encoding, which under the C locale has no accents. */
public final class FileNames {
  static final String ENCODING = System.getProperty("sun.jnu.encoding", "UTF-8");

  private static final Pattern NOT_PLAIN = Pattern.compile("[^ -~]+");
  private static final String FIX =
      "; this locale has no accents for file names, so run with LC_ALL=C.UTF-8";

  private FileNames() {}

  /** An error's message, with the fix if the locale may be its cause. */
  public static String withLocaleFix(String message) {
    boolean isSuspect =
        !ENCODING.equals("UTF-8")
            && (message.contains("unmappable characters")
                || (message + System.getProperty("user.dir")).contains("\uFFFD"));
    return isSuspect && !message.contains(FIX) ? message + FIX : message;
  }

  /** Refuses a name that would reach another program with question marks for its accents. */
  public static void requireWritable(String name) {
    if (Charset.isSupported(ENCODING) && !Charset.forName(ENCODING).newEncoder().canEncode(name)) {
      throw new InputException(name + " cannot be opened" + FIX);
    }
  }

  /** A name as it is, or else with percent codes for what this locale cannot write. */
  static String writable(String name) {
    try {
      return Path.of(name).toString();
    } catch (InvalidPathException e) {
      return NOT_PLAIN.matcher(name).replaceAll(run -> URLEncoder.encode(run.group(), UTF_8));
    }
  }
}
