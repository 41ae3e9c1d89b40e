package terrarium.player;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import terrarium.game.TextFile;

/** A game's own players, found through {@link java.util.ServiceLoader}. */
public interface BuiltInPlayers {

  /** The name of their game. */
  String game();

  /** Every game has at least {@code random} and {@code champion}. */
  List<BuiltIn> players();

  /**
   * Goes up whenever one of them would play differently, so that tournaments play its matches
   * again.
   */
  default int version() {
    return 1;
  }

  /** Override it when only some of them have changed, so that the others keep their matches. */
  default int versionOf(String player) {
    return version();
  }

  /**
   * What {@code new-player} writes. By default it is the resource {@code starter.LANGUAGE.txt}
   * beside this class. Java's is a class {@code MyPlayer}; Python's defines {@code decide(view,
   * seat)}.
   */
  default Optional<TextFile> starter(String language) {
    String name = "starter." + language + ".txt";
    return getClass().getResource(name) == null
        ? Optional.empty()
        : Optional.of(TextFile.resource(getClass(), name));
  }

  /** The match that {@code demo} records. */
  default Showcase showcase() {
    return Showcase.CHAMPION;
  }

  /** Parameters, as a user would type them, for a match that is over quickly enough for a test. */
  default Map<String, String> trial() {
    return showcase().parameters();
  }

  /** A match worth watching: built-in players, and parameters as a user would type them. */
  record Showcase(List<String> players, Map<String, String> parameters) {
    public static final Showcase CHAMPION = new Showcase(List.of("champion"), Map.of());
  }
}
