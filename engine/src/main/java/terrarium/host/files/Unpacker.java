package terrarium.host.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import terrarium.game.InputException;

/**
 * Writes an archive's files into a folder, within limits and without litter. A link becomes a copy,
 * so nothing that is written can lead elsewhere.
 */
final class Unpacker {
  static final long MAX_BYTES = 256 << 20;
  private static final int MAX_ENTRIES = 20_000;
  private static final int MAX_NAME_CHARS = 1000;
  private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[A-Za-z]:");
  private static final Pattern LITTER =
      Pattern.compile(
          "(^|/)(\\.(?!classpath$)[^/]*|__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini|[^/]*~|#[^/]*#)(/|$)");

  private final Path archive;
  private final Path folder;
  private final SortedMap<String, Path> files = new TreeMap<>();
  private final Map<String, String> links = new LinkedHashMap<>();
  private int entries;
  private long declaredBytes;
  private long writtenBytes;

  Unpacker(Path archive, Path folder) {
    this.archive = archive;
    this.folder = folder;
  }

  /** Refuses an entry by what the archive says of it, before it is read. */
  void admit(String name, long bytes) {
    if (name.length() > MAX_NAME_CHARS) {
      throw refusal("a name in it passes the limit of 1,000 characters; pack only the player");
    }
    plain(name);
    if (++entries > MAX_ENTRIES) {
      throw refusal("it passes the limit of 20,000 files; pack only the player");
    }
    declaredBytes += Math.min(Math.max(bytes, 0), MAX_BYTES + 1);
    requireRoomFor(declaredBytes);
  }

  void file(String name, InputStream content) throws IOException {
    String plain = plain(name);
    if (plain.isEmpty() || name.endsWith("\\") || LITTER.matcher(plain).find()) {
      return;
    }
    Path file = folder.resolve(FileNames.writable(plain));
    if (!file.normalize().startsWith(folder)) {
      throw leadsOut(name);
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    try (OutputStream out = Files.newOutputStream(file)) {
      writtenBytes += IOUtils.copyLarge(content, out, 0, MAX_BYTES + 1 - writtenBytes);
    }
    requireRoomFor(writtenBytes);
    files.put(plain, file);
  }

  void symbolicLink(String name, String target) {
    link(name, ABSOLUTE.matcher(target).lookingAt() ? target : name + "/../" + target);
  }

  /** A link whose target is given from the top of the archive. */
  void link(String name, String target) {
    links.put(
        plain(name),
        inside(target)
            .orElseThrow(
                () -> refusal(name + " is a link out of the archive; pack a copy in its place")));
  }

  /** Makes the copies that stand for links, and returns every file by its name in the archive. */
  SortedMap<String, Path> finish() throws IOException {
    for (Map.Entry<String, String> link : links.entrySet()) {
      String target = link.getValue();
      SortedMap<String, Path> linked = new TreeMap<>(files.subMap(target + "/", target + "0"));
      linked.putAll(files.subMap(target, target + "\0"));
      for (Map.Entry<String, Path> original : List.copyOf(linked.entrySet())) {
        String name = link.getKey() + original.getKey().substring(target.length());
        admit(name, Files.size(original.getValue()));
        if (!files.containsKey(name)) {
          try (InputStream content = Files.newInputStream(original.getValue())) {
            file(name, content);
          }
        }
      }
    }
    return files;
  }

  private String plain(String name) {
    return inside(name).orElseThrow(() -> leadsOut(name));
  }

  /** A name with one kind of slash and of accent, and no dots; empty if it leaves the archive. */
  private static Optional<String> inside(String name) {
    if (ABSOLUTE.matcher(name).lookingAt()) {
      return Optional.empty();
    }
    Deque<String> parts = new ArrayDeque<>();
    for (String part : Normalizer.normalize(name, Normalizer.Form.NFC).split("[/\\\\]", -1)) {
      if (part.equals("..")) {
        if (parts.pollLast() == null) {
          return Optional.empty();
        }
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return Optional.of(String.join("/", parts));
  }

  private void requireRoomFor(long bytes) {
    if (bytes > MAX_BYTES) {
      throw refusal("it passes the limit of 256 MiB when unpacked; pack only the player");
    }
  }

  private InputException leadsOut(String name) {
    return refusal(name + " leads out of the archive; pack the player's folder from beside it");
  }

  private InputException refusal(String problem) {
    return new InputException(archive + ": " + problem);
  }
}
