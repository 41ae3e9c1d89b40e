package terrarium.host.java.runtime;

import java.security.SecureRandom;
import java.util.Random;

/** Stands in for a player's {@code SecureRandom}, and follows from the match's seed. */
public final class SeededSecureRandom extends SecureRandom {
  private static final long serialVersionUID = 1;

  private final Random source;

  public SeededSecureRandom(long seed) {
    source = new Random(seed);
  }

  @Override
  public void nextBytes(byte[] bytes) {
    source.nextBytes(bytes);
  }

  @Override
  public byte[] generateSeed(int count) {
    byte[] seed = new byte[count];
    nextBytes(seed);
    return seed;
  }
}
