package terrarium.host.java;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.files.NoPlayerException;
import terrarium.player.Adapter;

/** Finds the one class of a player that plays. It loads classes, and runs none of their code. */
record MainClassFinder(Game<?, ?> game, List<Adapter> adapters, Path path, ClassLoader loader) {
  Class<?> find(Set<String> names, Predicate<String> isPreferred, UnaryOperator<String> describe) {
    List<Class<?>> found = new ArrayList<>();
    names.forEach(name -> playerNamed(name).ifPresent(found::add));
    for (Predicate<String> narrower : List.of(isPreferred, name -> !name.contains("$"))) {
      if (found.stream().map(Class::getName).anyMatch(narrower)) {
        found.removeIf(type -> !narrower.test(type.getName()));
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
              + found.stream().map(Class::getName).map(describe).collect(joining(", "))
              + "); give one's .java file as the player, or make it the jar's Main-Class");
    }
    return found.get(0);
  }

  /** Whether it was written for another simulator's interface. */
  boolean isAdapted(Class<?> type) {
    return adapters.stream().anyMatch(adapter -> adapter.foreignType().isAssignableFrom(type));
  }

  private Optional<Class<?>> playerNamed(String name) {
    try {
      Class<?> type = loader.loadClass(name);
      boolean plays =
          (game.playerType().isAssignableFrom(type) || isAdapted(type))
              && !Modifier.isAbstract(type.getModifiers())
              && !type.isAnonymousClass()
              && Stream.of(type.getDeclaredConstructors())
                  .anyMatch(constructor -> constructor.getParameterCount() == 0);
      return plays ? Optional.of(type) : Optional.empty();
    } catch (UnsupportedClassVersionError e) {
      throw new InputException(
          path
              + ": it was built for a newer Java than this one; build it with --release "
              + Runtime.version().feature(),
          e);
    } catch (ClassNotFoundException | NoClassDefFoundError | IllegalAccessError e) {
      // A jar may hold classes whose libraries are absent and that the player never uses.
      return Optional.empty();
    } catch (LinkageError | SecurityException e) {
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
}
