package terrarium.scaffold;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.host.files.Locations;
import terrarium.replay.OutputFile;

/**
 * The jars of a Java starter, cut from Terrarium's own: what a player's tests need, and no more.
 */
final class PlayerLibrary {
  /**
   * Where the build puts them, out of the sight of a compiler that has the jar on its class path.
   */
  private static final String SOURCES = "META-INF/terrarium-sources";

  private static final String JAVADOC = "META-INF/terrarium-javadoc";

  /** No SQL, server or command line, and zstd only for the platforms that laptops have. */
  private static final Pattern NEEDED =
      Pattern.compile(
          "(META-INF/versions/\\d+/)?(terrarium/(?!cli/|server/|classroom/|viewer/)|tools/jackson/|com/fasterxml/|com/google/protobuf/"
              + "|com/github/luben/|org/(objectweb|jspecify|apache/commons)/|\\w+/sim/).*"
              + "|(linux|darwin|win)/(amd64|x86_64|aarch64)/.*"
              + "|META-INF/(services/(terrarium\\.(?!cli)|tools\\.jackson).*|[^/]*(LICENSE|NOTICE)[^/]*)");

  private PlayerLibrary() {}

  /** Writes terrarium.jar, and beside it its sources and Javadoc, where an IDE looks for them. */
  static void write(Path lib) throws IOException {
    Path home = Locations.homeOf(Game.class);
    try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
      Path root = jar == null ? home : jar.getPath("/");
      pack(root, NEEDED.asMatchPredicate(), lib.resolve("terrarium.jar"));
      pack(root.resolve(SOURCES), name -> true, lib.resolve("terrarium-sources.jar"));
      // Newer JDKs add megabytes of fonts.
      pack(
          root.resolve(JAVADOC),
          name -> !name.contains("/fonts/"),
          lib.resolve("terrarium-javadoc.jar"));
    }
  }

  private static void pack(Path root, Predicate<String> wanted, Path target) throws IOException {
    if (!Files.isDirectory(root)) {
      return;
    }
    try (OutputFile file = new OutputFile(target);
        Stream<Path> paths = Files.walk(root)) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (JarOutputStream out = new JarOutputStream(bytes, manifest())) {
        for (Path path : paths.filter(Files::isRegularFile).sorted().toList()) {
          String name = root.relativize(path).toString().replace('\\', '/');
          if (wanted.test(name)) {
            JarEntry entry = new JarEntry(name);
            // The compiler prefers a source to its class if the source is the newer.
            entry.setTimeLocal(LocalDateTime.of(name.endsWith(".java") ? 2000 : 2001, 1, 1, 0, 0));
            out.putNextEntry(entry);
            Files.copy(path, out);
          }
        }
      }
      bytes.writeTo(file.stream());
      file.commit();
    }
  }

  private static Manifest manifest() {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MULTI_RELEASE, "true");
    return manifest;
  }
}
