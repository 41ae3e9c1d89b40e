package terrarium.play;

import java.security.SecureRandom;

/** Seeds of 18 digits, since a player could try all the shorter ones. */
public final class SecretSeeds {
  private static final long LEAST = 100_000_000_000_000_000L;

  private SecretSeeds() {}

  public static long draw() {
    return new SecureRandom().nextLong(LEAST, 10 * LEAST);
  }

  /** The seed for a hash. */
  public static long from(long hash) {
    long seed = Long.remainderUnsigned(hash, 10 * LEAST);
    return isLong(seed) ? seed : seed + LEAST;
  }

  public static boolean isLong(long seed) {
    return seed >= LEAST;
  }
}
