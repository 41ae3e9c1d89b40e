package terrarium.games.ants;

import java.util.Locale;

/** The two colonies, in order of seat. */
public enum Colour {
  RED,
  BLACK;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
