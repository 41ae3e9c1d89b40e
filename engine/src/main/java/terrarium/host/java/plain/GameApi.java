package terrarium.host.java.plain;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.player.Adapter;
import terrarium.player.ForPlayers;
import terrarium.world.Internal;

/** The classes of a game's that its players need: all that a player's interface leads to. */
final class GameApi {
  private final ClassLoader loader;
  private final Set<String> ownPackages = new HashSet<>();
  private final Set<Class<?>> classes = new HashSet<>();

  GameApi(Game<?, ?> game, List<Adapter> adapters) {
    loader = game.getClass().getClassLoader();
    ownPackages.add(game.getClass().getPackageName());
    adapters.forEach(adapter -> ownPackages.add(adapter.foreignType().getPackageName()));
    add(game.playerType());
    adapters.forEach(adapter -> add(adapter.foreignType()));
  }

  /** The game's class of this binary name, if players may use it. */
  Optional<Class<?>> find(String name) {
    try {
      Class<?> type = Class.forName(name, false, loader);
      if (type.getNestHost().isAnnotationPresent(ForPlayers.class)) {
        add(type.getNestHost());
      }
      return Optional.<Class<?>>of(type).filter(classes::contains);
    } catch (ClassNotFoundException | LinkageError e) {
      return Optional.empty();
    }
  }

  private void add(@Nullable Type type) {
    if (type instanceof ParameterizedType generic) {
      add(generic.getRawType());
      Stream.of(generic.getActualTypeArguments()).forEach(this::add);
    } else if (type instanceof WildcardType wildcard) {
      Stream.of(wildcard.getUpperBounds()).forEach(this::add);
    } else if (type instanceof Class<?> plain && plain.isArray()) {
      add(plain.getComponentType());
    } else if (type instanceof Class<?> plain && isTheGames(plain) && classes.add(plain)) {
      addWhatItShows(plain);
    }
  }

  private void addWhatItShows(Class<?> type) {
    add(type.getGenericSuperclass());
    Stream.of(type.getGenericInterfaces()).forEach(this::add);
    Stream.of(type.getClasses()).forEach(this::add);
    Stream.ofNullable(type.getPermittedSubclasses()).flatMap(Stream::of).forEach(this::add);
    Stream.of(type.getFields()).map(Field::getGenericType).forEach(this::add);
    for (Method method : type.getMethods()) {
      if (!method.isAnnotationPresent(Internal.class)) {
        add(method.getGenericReturnType());
        Stream.of(method.getGenericParameterTypes()).forEach(this::add);
      }
    }
  }

  /** An outside game's are those in its jar, and a built-in one's those in its packages. */
  private boolean isTheGames(Class<?> type) {
    boolean isOutside = !loader.equals(Game.class.getClassLoader());
    return ownPackages.contains(type.getPackageName())
        || (isOutside && loader.equals(type.getClassLoader()));
  }
}
