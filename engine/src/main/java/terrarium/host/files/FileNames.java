package terrarium.host.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;

/** Java names files in the locale's encoding, which under the C locale has no accents. */
public final class FileNames {
  static final String ENCODING = System.getProperty("sun.jnu.encoding", "UTF-8");

  private static final Pattern NOT_PLAIN = Pattern.compile("[^ -~]+");
  private static final Pattern DEVICE =
      Pattern.compile("(?is)(con|prn|aux|nul|com[1-9]|lpt[1-9])(\\..*)?");
  private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"|?*\\x00-\\x1F]|[. ]$");
  private static final Pattern FIRST_OR_FORBIDDEN = Pattern.compile("^.|" + FORBIDDEN);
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

  /** Such as {@code aux} or {@code Con.java}. */
  public static boolean isDeviceOnWindows(String name) {
    return DEVICE.matcher(name).matches();
  }

  /** A path as it is, or else with percent codes for what this system or locale cannot write. */
  static String writable(String name) {
    String allowed =
        OperatingSystem.IS_WINDOWS
            ? Stream.of(name.split("/", -1)).map(FileNames::forWindows).collect(joining("/"))
            : name;
    try {
      return Path.of(allowed).toString();
    } catch (InvalidPathException e) {
      return NOT_PLAIN.matcher(allowed).replaceAll(run -> URLEncoder.encode(run.group(), UTF_8));
    }
  }

  private static String forWindows(String name) {
    Pattern forbidden = isDeviceOnWindows(name) ? FIRST_OR_FORBIDDEN : FORBIDDEN;
    return forbidden
        .matcher(name)
        .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0)));
  }
}
