package terrarium.host.java;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.java.runtime.SeatLoader;
import terrarium.player.Adapter;

/**
 * A Java player, read from a jar or compiled.
 *
 * @param sourceFiles those that it is compiled from, and its libraries and outlying resources; none
 *     for a jar
 * @param description its class, and where that is
 * @param loaded the copy of its classes in which that was found, until a seat takes it. A debugger
 *     such as jdb sets its breakpoints only in the first copy
 */
public record JavaPlayer(
    PlayerCode code,
    PlainCode plain,
    List<Path> sourceFiles,
    String description,
    Queue<SeatLoader> loaded) {
  /** Reads a jar, or compiles a source file or folder, with what lies around it. */
  public static JavaPlayer load(
      Game<?, ?> game,
      List<Adapter> adapters,
      Path path,
      Function<Compilation, Map<String, byte[]>> compiler,
      Consumer<String> warnings) {
    return load(game, adapters, path, folder -> true, compiler, warnings);
  }

  /** The same, but of the absolute folders around it, it looks only in those that are in reach. */
  public static JavaPlayer load(
      Game<?, ?> game,
      List<Adapter> adapters,
      Path path,
      Predicate<Path> isInReach,
      Function<Compilation, Map<String, byte[]>> compiler,
      Consumer<String> warnings) {
    try {
      if (!Files.isDirectory(path) && path.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
        String declared = ClassArchive.mainClassOf(path);
        JavaPlayer player =
            of(
                game,
                adapters,
                path,
                ClassArchive.read(path),
                Map.of(),
                List.of(path),
                declared::equals,
                name -> name);
        return player.from(List.of(), " in " + path);
      }
      return compile(
          game,
          adapters,
          path,
          new SourceTree(path, isInReach, game.playerType(), adapters, warnings),
          compiler);
    } catch (InvalidPathException e) {
      throw e;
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

  private static JavaPlayer compile(
      Game<?, ?> game,
      List<Adapter> adapters,
      Path path,
      SourceTree sources,
      Function<Compilation, Map<String, byte[]>> compiler)
      throws IOException {
    ProjectLayout project = sources.layout();
    List<Path> jars = project.jars();
    Map<String, byte[]> classes;
    try {
      classes = CompileCache.classesOf(sources, jars, game, compiler);
    } catch (InputException e) {
      throw DeclaredDependencies.explain(e, project.home(), jars);
    }
    Libraries libraries =
        Libraries.usedBy(
            classes, jars, name -> isApi(name, adapters) || isProvided(name, game, adapters));
    List<Path> roots =
        Stream.of(
                sources.resourceRoots(classes.keySet()),
                project.resourceFolders(),
                libraries.jars())
            .flatMap(List::stream)
            .distinct()
            .toList();
    JavaPlayer player =
        of(
            game,
            adapters,
            path,
            classes,
            libraries.classes(),
            roots,
            sources::isEntry,
            sources::describe);
    return player.from(
        Stream.of(sources.filesOf(classes.keySet()), libraries.jars(), project.outlyingResources())
            .flatMap(List::stream)
            .toList(),
        libraries.jars().stream().map(jar -> ", with " + jar.getFileName()).collect(joining()));
  }

  private JavaPlayer from(List<Path> files, String origin) {
    return new JavaPlayer(code, plain, files, description + origin, loaded);
  }

  private static JavaPlayer of(
      Game<?, ?> game,
      List<Adapter> adapters,
      Path path,
      Map<String, byte[]> compiled,
      Map<String, byte[]> libraries,
      List<Path> roots,
      Predicate<String> isPreferred,
      UnaryOperator<String> describe)
      throws IOException {
    Map<String, byte[]> own = new TreeMap<>(compiled);
    own.keySet().removeIf(name -> isProvided(name, game, adapters));
    for (Adapter adapter : adapters) {
      for (Class<?> shared : adapter.perSeatClasses()) {
        own.put(shared.getName(), SeatLoader.bytesOf(shared));
      }
    }
    Map<String, byte[]> all = new TreeMap<>(libraries);
    all.putAll(own);
    RewrittenClasses classes = RewrittenClasses.of(all);
    List<String> resourceRoots =
        roots.stream().map(root -> root.toAbsolutePath().toString()).toList();
    SeatLoader loader = classes.newLoader(resourceRoots, Map.of(), game);
    MainClassFinder finder = new MainClassFinder(game, adapters, path, loader);
    Class<?> main = finder.find(own.keySet(), isPreferred, describe);
    PlayerCode code =
        new PlayerCode(
            classes, resourceRoots, Map.of(), main.getName(), finder.isAdapted(main), false);
    return new JavaPlayer(
        code,
        new PlainCode(code, all, game, adapters),
        List.of(),
        "Java class " + describe.apply(main.getName()),
        new ConcurrentLinkedQueue<>(List.of(loader)));
  }

  /** Whether a class is in a package that Terrarium or an adapter provides. */
  static boolean isApi(String className, List<Adapter> adapters) {
    return className.startsWith("terrarium.")
        || adapters.stream()
            .anyMatch(
                adapter -> className.startsWith(adapter.foreignType().getPackageName() + "."));
  }

  /**
   * A player may carry a copy of Terrarium or of an outside game, but must play with the real one.
   */
  private static boolean isProvided(String className, Game<?, ?> game, List<Adapter> adapters) {
    String file = className.replace('.', '/') + ".class";
    return game.getClass().getClassLoader().getResource(file) != null
        && (isApi(className, adapters) || Game.class.getClassLoader().getResource(file) == null);
  }
}
