package terrarium.game;

import java.util.Map;

/** All that decides a match, apart from what its players do. */
public record Setup(String game, int rulesVersion, Settings settings, long seed, int seats) {
  public static final int MAX_SEATS = 256;

  public Setup {
    if (seats < 1 || seats > MAX_SEATS) {
      throw new InputException("a match has 1 to " + MAX_SEATS + " seats, not " + seats);
    }
  }

  /** A new match of today's rules, from parameters as a user types them. */
  public static Setup of(Game<?, ?> game, Map<String, String> typed, long seed, int playersListed) {
    return of(game, Settings.parse(game, typed, playersListed), seed, playersListed);
  }

  public static Setup of(Game<?, ?> game, Settings settings, long seed, int playersListed) {
    int seats = game.seats(settings, playersListed);
    if (playersListed > seats) {
      throw new InputException(
          playersListed
              + " players were given for "
              + seats
              + (seats == 1 ? " seat" : " seats")
              + "; list fewer");
    }
    return new Setup(game.name(), game.rulesVersion(), settings, seed, seats);
  }

  /** The random stream with this name and number. Streams do not disturb one another. */
  public Rng stream(String name, int number) {
    return Rng.stream(seed, name, number);
  }
}
