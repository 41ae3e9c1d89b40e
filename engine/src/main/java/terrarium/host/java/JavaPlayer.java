package terrarium.host.java;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.java.runtime.SeatLoader;
import terrarium.player.Adapter;

/**
 * A Java player, read from a jar or compiled.
 *
 * @param sourceFiles those that it is compiled from; none for a jar
 */
public record JavaPlayer(PlayerCode code, List<Path> sourceFiles) {
  /** Reads a jar, or compiles a source file or folder. */
  public static JavaPlayer load(
      Game<?, ?> game,
      List<Adapter> adapters,
      Path path,
      Function<Compilation, Map<String, byte[]>> compiler) {
    try {
      if (!Files.isDirectory(path) && path.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
        String declared = ClassArchive.mainClassOf(path);
        return new JavaPlayer(
            codeOf(game, adapters, path, ClassArchive.read(path), List.of(path), declared::equals),
            List.of());
      }
      SourceTree sources = new SourceTree(path, game.playerType(), adapters);
      Map<String, byte[]> classes = CompileCache.classesOf(sources, game, compiler);
      return new JavaPlayer(
          codeOf(game, adapters, path, classes, sources.resourceRoots(), sources::isEntry),
          sources.filesOf(classes.keySet()));
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new InputException(
          path
              + ": a class in it cannot be read ("
              + e.getMessage()
              + "); build it again for this JDK",
          e);
    }
  }

  private static PlayerCode codeOf(
      Game<?, ?> game,
      List<Adapter> adapters,
      Path path,
      Map<String, byte[]> compiled,
      List<Path> roots,
      Predicate<String> isPreferred)
      throws IOException {
    Map<String, byte[]> own = new TreeMap<>(compiled);
    own.keySet()
        .removeIf(
            name ->
                isApi(name, adapters)
                    && game.getClass()
                            .getClassLoader()
                            .getResource(name.replace('.', '/') + ".class")
                        != null);
    for (Adapter adapter : adapters) {
      for (Class<?> shared : adapter.perSeatClasses()) {
        own.put(shared.getName(), SeatLoader.bytesOf(shared));
      }
    }
    RewrittenClasses classes = RewrittenClasses.of(own);
    try (SeatLoader loader = classes.newLoader(List.of(), game)) {
      MainClassFinder finder = new MainClassFinder(game, adapters, path, loader);
      Class<?> main = finder.find(own.keySet(), isPreferred);
      return new PlayerCode(
          classes,
          roots.stream().map(root -> root.toAbsolutePath().toString()).toList(),
          main.getName(),
          finder.isAdapted(main));
    }
  }

  /** Whether a class is in a package that Terrarium or an adapter provides. */
  static boolean isApi(String className, List<Adapter> adapters) {
    return className.startsWith("terrarium.")
        || adapters.stream()
            .anyMatch(
                adapter -> className.startsWith(adapter.foreignType().getPackageName() + "."));
  }
}
