package terrarium.host.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Sha256;
import terrarium.host.files.Cache;
import terrarium.host.files.Locations;

/** Keeps compiled players on disk, under a hash of all that their compilation depends on. */
final class CompileCache {
  private CompileCache() {}

  static Map<String, byte[]> classesOf(
      SourceTree sources,
      List<Path> jars,
      Game<?, ?> game,
      Function<Compilation, Map<String, byte[]>> compiler)
      throws IOException {
    List<Path> api =
        Stream.of(Game.class, game.getClass(), Nullable.class)
            .map(Locations::homeOf)
            .distinct()
            .toList();
    Compilation compilation = sources.compilation(api, jars);
    Path cached = Cache.ofThisUser().entry("compiled", key(compilation, api, jars) + ".jar");
    try {
      return ClassArchive.read(cached);
    } catch (IOException absentOrDamaged) {
      Map<String, byte[]> classes = compiler.apply(compilation);
      store(classes, cached);
      return classes;
    }
  }

  private static void store(Map<String, byte[]> classes, Path cached) {
    try {
      Path temporary = Files.createTempFile(cached.resolveSibling(""), null, ".partial");
      try {
        ClassArchive.write(classes, temporary);
        Files.move(temporary, cached, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException ignored) {
      // Without a cache, the next run compiles again.
    }
  }

  private static String key(Compilation sources, List<Path> api, List<Path> jars)
      throws IOException {
    StringJoiner inputs = new StringJoiner("\0").add(Runtime.version().toString());
    for (Path library : api) {
      inputs.add(library + " " + Files.size(library) + " " + Files.getLastModifiedTime(library));
    }
    jars.forEach(jar -> inputs.add(Sha256.of(jar)));
    sources.entries().forEach(entry -> inputs.add(entry.className()).add(entry.file().text()));
    sources.available().forEach(source -> inputs.add(source.className()).add(source.file().text()));
    return UUID.nameUUIDFromBytes(inputs.toString().getBytes(UTF_8)).toString();
  }
}
