package terrarium.game;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import terrarium.player.Adapter;
import terrarium.player.BuiltIn;
import terrarium.player.BuiltInPlayers;
import terrarium.world.Internal;

/** The games that are installed, with their built-in players. */
public final class Games {
  private final Map<String, Game<?, ?>> byName = new LinkedHashMap<>();
  private final Map<String, String> refusals = new LinkedHashMap<>();
  private final List<BuiltInPlayers> builtIns = new ArrayList<>();
  private final ClassLoader loader;
  private final List<Path> jars;

  private Games(ClassLoader loader, List<Path> jars) {
    this.jars = List.copyOf(jars);
    this.loader = loader;
    for (Game<?, ?> game : ServiceLoader.load(Game.class, loader)) {
      List<String> problems = GameCheck.problemsOf(game);
      if (!problems.isEmpty()) {
        refusals.put(
            game.name().toLowerCase(Locale.ROOT),
            "the game '"
                + game.name()
                + "' ("
                + game.getClass().getName()
                + ") cannot be used: "
                + String.join("; and ", problems));
      } else if (byName.put(game.name(), game) != null) {
        throw new InputException("two games are named " + game.name() + "; check --game-path");
      }
    }
    ServiceLoader.load(BuiltInPlayers.class, loader).forEach(builtIns::add);
  }

  /** The games on the class path. */
  public static Games installed() {
    return new Games(Games.class.getClassLoader(), List.of());
  }

  /** The games on the class path and in these jars. */
  public static Games including(List<Path> jars) {
    URL[] urls = new URL[jars.size()];
    for (int i = 0; i < urls.length; i++) {
      try {
        urls[i] = jars.get(i).toRealPath().toUri().toURL();
      } catch (IOException e) {
        throw InputException.unreadable(jars.get(i), e);
      }
    }
    try {
      return new Games(new URLClassLoader(urls, Games.class.getClassLoader()), jars);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new InputException("a game on --game-path cannot be loaded: " + e.getMessage(), e);
    }
  }

  /** Why each game that was left out cannot work, by its name in lower case. */
  @Internal
  public Map<String, String> refusals() {
    return Collections.unmodifiableMap(refusals);
  }

  /** What the class path and the games' jars provide of a service. */
  @Internal
  public <S> List<S> services(Class<S> type) {
    try {
      return ServiceLoader.load(type, loader).stream().map(ServiceLoader.Provider::get).toList();
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new InputException("a jar on --game-path cannot be loaded: " + e.getMessage(), e);
    }
  }

  /** The jars that games were added from. */
  public List<Path> jars() {
    return jars;
  }

  @Internal
  public int builtInVersion(Game<?, ?> game, String player) {
    return providers(game).mapToInt(provider -> provider.versionOf(player)).sum();
  }

  public List<Game<?, ?>> all() {
    return List.copyOf(byName.values());
  }

  public Optional<Game<?, ?>> find(String name) {
    return Optional.ofNullable(byName.get(name.toLowerCase(Locale.ROOT)));
  }

  public Game<?, ?> named(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new InputException(
                    refusals.getOrDefault(
                        name.toLowerCase(Locale.ROOT),
                        "there is no game '"
                            + name
                            + "'; choose from "
                            + String.join(", ", byName.keySet())
                            + ", or give its jar with --game-path")));
  }

  public List<BuiltIn> builtIns(Game<?, ?> game) {
    return providers(game).flatMap(provider -> provider.players().stream()).toList();
  }

  public BuiltInPlayers.Showcase showcase(Game<?, ?> game) {
    return providers(game)
        .map(BuiltInPlayers::showcase)
        .findFirst()
        .orElse(BuiltInPlayers.Showcase.CHAMPION);
  }

  /** Parameters for a match that is over quickly enough for a test. */
  public Map<String, String> trial(Game<?, ?> game) {
    return providers(game).map(BuiltInPlayers::trial).findFirst().orElse(Map.of());
  }

  /** A small working player to start from, in a language such as {@code java}. */
  public Optional<TextFile> starter(Game<?, ?> game, String language) {
    return providers(game).flatMap(provider -> provider.starter(language).stream()).findFirst();
  }

  public List<Adapter> adapters(Game<?, ?> game) {
    return services(Adapter.class).stream()
        .filter(adapter -> adapter.game().equals(game.name()))
        .toList();
  }

  private Stream<BuiltInPlayers> providers(Game<?, ?> game) {
    return builtIns.stream().filter(provider -> provider.game().equals(game.name()));
  }

  /** All of a match's parameters, if its game is installed, and else those that its file states. */
  @Internal
  public Map<String, String> parametersOf(Setup setup) {
    return find(setup.game()).map(setup.settings()::valuesInFull).orElse(setup.settings().values());
  }
}
