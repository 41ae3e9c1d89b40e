package terrarium.game;

import java.util.Map;
import terrarium.world.Internal;

/**
 * All that decides a match, apart from what its players do.
 *
 * @param secretSeed see {@link #withSecretSeed}
 */
public record Setup(
    String game, int rulesVersion, Settings settings, long seed, int seats, boolean secretSeed) {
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
    return new Setup(game.name(), game.rulesVersion(), settings, seed, seats, false);
  }

  /**
   * This setup, with streams in which each number is a one-way hash of the seed. So nothing that a
   * player is given or sees tells it the seed or the numbers to come, provided that the seed is too
   * long to guess. It is another match than the same seed gives otherwise.
   */
  public Setup withSecretSeed() {
    return withSecretSeed(true);
  }

  @Internal
  public Setup withSecretSeed(boolean secret) {
    return new Setup(game, rulesVersion, settings, seed, seats, secret);
  }

  /** This setup under an earlier version of the rules, which its game must still be able to run. */
  @Internal
  public Setup withRulesVersion(int version) {
    return new Setup(game, version, settings, seed, seats, secretSeed);
  }

  /** Where the stream that a seat's player draws from starts. */
  @Internal
  public long seedOfSeat(int seat) {
    return stream("seat", seat).nextLong();
  }

  /** The random stream with this name and number. Streams do not disturb one another. */
  public Rng stream(String name, int number) {
    return secretSeed ? Rng.hashedStream(seed, name, number) : Rng.stream(seed, name, number);
  }
}
