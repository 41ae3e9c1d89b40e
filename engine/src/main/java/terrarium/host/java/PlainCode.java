package terrarium.host.java;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.java.plain.NotPlain;
import terrarium.host.java.plain.PlainCheck;
import terrarium.player.Adapter;

/** Makes the code of a plain player whole in itself, so that it needs no file. */
public final class PlainCode {
  private static final int MAX_RESOURCE_BYTES = 32 << 20;

  private final PlayerCode code;
  private final Map<String, byte[]> compiled;
  private final Game<?, ?> game;
  private final List<Adapter> adapters;

  PlainCode(
      PlayerCode code, Map<String, byte[]> compiled, Game<?, ?> game, List<Adapter> adapters) {
    this.code = code;
    this.compiled = compiled;
    this.game = game;
    this.adapters = adapters;
  }

  /** Why the player is not plain; empty if it is. */
  public Optional<NotPlain> finding() {
    return check().firstFinding();
  }

  private PlainCheck check() {
    return new PlainCheck(compiled, code.mainClass(), game, adapters);
  }

  /**
   * Empty if the player is not plain, or has more resources than are worth holding in memory.
   *
   * @param ownFiles the files and folders that a sandbox would show it
   */
  public Optional<PlayerCode> code(Supplier<Collection<Path>> ownFiles) {
    PlainCheck check = check();
    if (check.firstFinding().isPresent()) {
      return Optional.empty();
    }
    Map<String, byte[]> resources = new HashMap<>();
    try {
      if (check.readsResources() && !readResources(ownFiles.get(), resources)) {
        return Optional.empty();
      }
      Map<String, byte[]> checked = new TreeMap<>(compiled);
      checked.keySet().retainAll(check.classNames());
      RewrittenClasses classes =
          checked.size() == compiled.size() ? code.classes() : RewrittenClasses.of(checked);
      return Optional.of(
          new PlayerCode(classes, List.of(), resources, code.mainClass(), code.isAdapted(), true));
    } catch (IOException e) {
      throw InputException.unreadable(Path.of(code.resourceRoots().get(0)), e);
    }
  }

  /** Tells whether they all fit. As in a class path, the first of a name counts. */
  private boolean readResources(Collection<Path> ownFiles, Map<String, byte[]> resources)
      throws IOException {
    for (String name : code.resourceRoots()) {
      Path root = Path.of(name).normalize();
      if (Files.isRegularFile(root)) {
        try (FileSystem jar = FileSystems.newFileSystem(root)) {
          if (!read(jar.getPath("/"), jar.getPath("/"), resources)) {
            return false;
          }
        }
        continue;
      }
      for (Path own : ownFiles) {
        Path shared = own.startsWith(root) ? own : root;
        if (shared.startsWith(own) && Files.exists(shared) && !read(root, shared, resources)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean read(Path root, Path part, Map<String, byte[]> resources)
      throws IOException {
    long room =
        MAX_RESOURCE_BYTES - resources.values().stream().mapToLong(bytes -> bytes.length).sum();
    try (Stream<Path> files = Files.walk(part)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        try (InputStream in = Files.newInputStream(file)) {
          byte[] bytes = in.readNBytes((int) room + 1);
          room -= bytes.length;
          if (room < 0) {
            return false;
          }
          resources.putIfAbsent(
              FilenameUtils.separatorsToUnix(root.relativize(file).toString()), bytes);
        }
      }
    }
    return true;
  }
}
