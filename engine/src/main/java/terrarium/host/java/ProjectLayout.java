package terrarium.host.java;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import terrarium.host.files.FolderListing;
import terrarium.host.files.PlayerPaths;

/**
 * Where a Java player's libraries and resources are, by the habits of Maven, Gradle, Eclipse and
 * IntelliJ.
 *
 * @param given the file or folder that the user named
 * @param home the project's folder: the one that holds {@code src}, if its entry lies in one
 */
record ProjectLayout(Path given, Path home) {
  private static final List<String> LIBRARIES = List.of("lib", "libs");
  private static final List<String> RESOURCES =
      List.of("src/main/resources", "src/resources", "resources", "res");

  static ProjectLayout of(Path given, Compilation.Source entry, Predicate<Path> isInReach) {
    Path folder =
        requireNonNull(Path.of(entry.file().name()).toAbsolutePath().normalize().getParent());
    Path packagePath = Path.of(entry.packageName().replace('.', '/'));
    Path root = folder.endsWith(packagePath) ? above(folder, packagePath) : folder;
    Path home =
        Stream.of(Path.of("src/main/java"), Path.of("src"))
            .filter(root::endsWith)
            .map(sources -> above(root, sources))
            .findFirst()
            .orElse(root);
    if (!isInReach.test(home)) {
      home = folder;
    }
    Path absolute = given.toAbsolutePath().normalize();
    // A folder of many groups' sources may be called src too, and what is beside it is not theirs.
    boolean isOwn = !Files.isDirectory(given) || home.startsWith(absolute);
    return new ProjectLayout(given, isOwn ? home : absolute);
  }

  private static Path above(Path folder, Path ending) {
    return folder.resolve("../".repeat(ending.getNameCount())).normalize();
  }

  List<Path> resourceFolders() {
    return RESOURCES.stream().map(home::resolve).filter(Files::isDirectory).toList();
  }

  /** Those that lie outside the player's folder, and must be counted among its files. */
  List<Path> outlyingResources() {
    Path folder = PlayerPaths.folderOf(given).orElseThrow().toAbsolutePath().normalize();
    return resourceFolders().stream().filter(resources -> !resources.startsWith(folder)).toList();
  }

  /** Every jar in a folder that was named; for a file, those in its project's {@code lib}. */
  List<Path> jars() {
    List<Path> jars = new ArrayList<>();
    Stream<Path> folders =
        Files.isDirectory(given)
            ? Stream.of(given)
            : Stream.of(home, given.toAbsolutePath().normalize().getParent())
                .filter(Objects::nonNull)
                .flatMap(folder -> LIBRARIES.stream().map(folder::resolve))
                .filter(Files::isDirectory)
                .distinct();
    for (Path folder : folders.toList()) {
      for (Path file : FolderListing.ofEnding(folder, ".jar")) {
        if (ClassArchive.isLibrary(file)) {
          jars.add(file.toAbsolutePath().normalize());
        }
      }
    }
    return jars;
  }
}
