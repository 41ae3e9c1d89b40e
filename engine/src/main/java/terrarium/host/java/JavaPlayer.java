package terrarium.host.java;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.files.NoPlayerException;
import terrarium.host.java.runtime.SeatLoader;
import terrarium.host.java.runtime.SeatRuntime;
import terrarium.match.Controller;
import terrarium.match.DirectController;
import terrarium.match.Entrant;
import terrarium.player.Adapter;
import terrarium.player.Seat;

/** A Java player's classes, rewritten once and loaded afresh for each seat of each match. */
public final class JavaPlayer {
  private final Game<?, ?> game;
  private final List<Adapter> adapters;
  private final Map<String, byte[]> classes;
  private final URL[] resources;
  private final String mainClass;
  private final List<Path> sourceFiles = new ArrayList<>();
  private final Set<String> adapted = new HashSet<>();

  private JavaPlayer(
      Game<?, ?> game,
      List<Adapter> adapters,
      Path path,
      Map<String, byte[]> compiled,
      List<Path> roots,
      Predicate<String> isPreferred)
      throws IOException {
    this.game = game;
    this.adapters = adapters;
    Map<String, byte[]> own = new TreeMap<>(compiled);
    own.keySet()
        .removeIf(
            name ->
                isApi(name, adapters)
                    && parent().getResource(name.replace('.', '/') + ".class") != null);
    for (Adapter adapter : adapters) {
      for (Class<?> shared : adapter.perSeatClasses()) {
        own.put(shared.getName(), SeatLoader.bytesOf(shared));
      }
    }
    classes = BytecodeRewriter.rewrite(own);
    resources = new URL[roots.size()];
    for (int i = 0; i < resources.length; i++) {
      resources[i] = roots.get(i).toUri().toURL();
    }
    mainClass = findMainClass(path, isPreferred);
  }

  /** Reads a jar, or compiles a source file or folder. */
  public static JavaPlayer load(Game<?, ?> game, List<Adapter> adapters, Path path) {
    try {
      if (!Files.isDirectory(path) && path.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
        String declared = ClassArchive.mainClassOf(path);
        return new JavaPlayer(
            game, adapters, path, ClassArchive.read(path), List.of(path), declared::equals);
      }
      SourceTree sources = new SourceTree(path, game.playerType(), adapters);
      JavaPlayer player =
          new JavaPlayer(
              game,
              adapters,
              path,
              CompileCache.classesOf(sources, game),
              sources.resourceRoots(),
              sources::isEntry);
      player.sourceFiles.addAll(sources.filesOf(player.classes.keySet()));
      return player;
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

  public String mainClass() {
    return mainClass;
  }

  public List<Path> sourceFiles() {
    return sourceFiles;
  }

  /** Whether a class is in a package that Terrarium or an adapter provides. */
  static boolean isApi(String className, List<Adapter> adapters) {
    return className.startsWith("terrarium.")
        || adapters.stream()
            .anyMatch(
                adapter -> className.startsWith(adapter.foreignType().getPackageName() + "."));
  }

  public Entrant.Launcher launcher(TimeOverrides limits) {
    return new Entrant.Launcher() {
      @Override
      public boolean mayRemember() {
        return adapted.contains(mainClass);
      }

      @Override
      public <V, A> Controller<V, A> launch(Game<V, A> played, Setup setup, Seat seat) {
        SeatRuntime runtime = new SeatRuntime(seat);
        SeatLoader loader = new SeatLoader(classes, resources, parent(), runtime);
        Controller<V, A> direct =
            new DirectController<>(() -> played.playerType().cast(instantiate(loader)), seat);
        return new GuardedController<>(
            direct, runtime, loader, limits.applyTo(played.timeLimits(setup.settings())));
      }
    };
  }

  private Object instantiate(ClassLoader loader) throws ReflectiveOperationException {
    var constructor = loader.loadClass(mainClass).getDeclaredConstructor();
    constructor.setAccessible(true);
    Object player = constructor.newInstance();
    return adapters.stream()
        .filter(adapter -> adapter.foreignType().isInstance(player))
        .findFirst()
        .<Object>map(adapter -> adapter.adapt(player))
        .orElse(player);
  }

  private String findMainClass(Path path, Predicate<String> isPreferred) throws IOException {
    List<String> found = new ArrayList<>();
    try (SeatLoader loader =
        new SeatLoader(classes, resources, parent(), new SeatRuntime(new Seat(0, 0, note -> {})))) {
      for (String name : classes.keySet()) {
        if (isPlayer(loader, name, path)) {
          found.add(name);
        }
      }
    }
    for (Predicate<String> narrower : List.of(isPreferred, name -> !name.contains("$"))) {
      if (found.stream().anyMatch(narrower)) {
        found.removeIf(narrower.negate());
      }
    }
    if (found.isEmpty()) {
      throw new NoPlayerException(
          path
              + ": it holds no "
              + game.name()
              + " player; a class must implement "
              + game.playerType().getName()
              + ", with a constructor that takes no arguments");
    }
    if (found.size() > 1) {
      throw new InputException(
          path
              + ": it holds several players ("
              + String.join(", ", found)
              + "); name one's .java file, or make it the jar's Main-Class");
    }
    return found.get(0);
  }

  private boolean isPlayer(ClassLoader loader, String name, Path path) {
    try {
      Class<?> type = loader.loadClass(name);
      if (adapters.stream().anyMatch(adapter -> adapter.foreignType().isAssignableFrom(type))) {
        adapted.add(name);
      }
      return (game.playerType().isAssignableFrom(type) || adapted.contains(name))
          && !Modifier.isAbstract(type.getModifiers())
          && !type.isAnonymousClass()
          && Stream.of(type.getDeclaredConstructors())
              .anyMatch(constructor -> constructor.getParameterCount() == 0);
    } catch (UnsupportedClassVersionError e) {
      throw new InputException(
          path
              + ": it was built for a newer Java than this one; build it with --release "
              + Runtime.version().feature(),
          e);
    } catch (ClassNotFoundException | NoClassDefFoundError | IllegalAccessError e) {
      // A jar may hold classes whose libraries are absent and that the player never uses.
      return false;
    } catch (LinkageError e) {
      throw new InputException(
          path
              + ": "
              + name
              + " cannot be loaded ("
              + String.valueOf(e.getMessage()).lines().findFirst().orElse("")
              + ")",
          e);
    }
  }

  private ClassLoader parent() {
    return game.getClass().getClassLoader();
  }
}
