package terrarium.game;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import terrarium.world.Internal;

/**
 * SplitMix64, or SHA-256 for the streams of {@linkplain Setup#withSecretSeed a secret seed}. The
 * methods declared here are fixed for good, so that a seed means the same game on every JDK. Rules
 * use only those; the inherited ones are a convenience for players.
 */
public final class Rng implements RandomGenerator {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  /** For a hashed stream, what stands before the count of numbers drawn, which is its state. */
  private @Nullable String hashedPrefix;

  public Rng(long seed) {
    state = seed;
  }

  /** Makes this generator give the numbers that the other will give next, and returns it. */
  public Rng continueFrom(Rng other) {
    state = other.state;
    hashedPrefix = other.hashedPrefix;
    return this;
  }

  /** The seed of a generator that would go on as this one will, if it was made from a seed. */
  @Internal
  public long state() {
    return state;
  }

  static Rng stream(long seed, String name, int number) {
    long key = mix(seed + GOLDEN_GAMMA);
    for (int i = 0; i < name.length(); i++) {
      key = mix(key + name.charAt(i));
    }
    return new Rng(mix(key + number));
  }

  /** SplitMix64 can be run backward from one output, or from the part of one that a view shows. */
  static Rng hashedStream(long seed, String name, int number) {
    Rng stream = new Rng(0);
    stream.hashedPrefix = seed + " " + name + " " + number + " ";
    return stream;
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  @Override
  public long nextLong() {
    if (hashedPrefix != null) {
      return Sha256.firstLong(hashedPrefix + state++);
    }
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  /** The top 63 bits modulo the bound. The bias is under one part in four billion. */
  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("the bound must be positive, not " + bound);
    }
    return (int) ((nextLong() >>> 1) % bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return origin + nextInt(Math.subtractExact(bound, origin));
  }

  /** The top 53 bits, as a fraction. */
  @Override
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }

  /** Puts the first {@code count} values in a uniform order, by Fisher and Yates from the top. */
  public void shuffle(int[] values, int count) {
    for (int last = count - 1; last > 0; last--) {
      int other = nextInt(last + 1);
      int kept = values[last];
      values[last] = values[other];
      values[other] = kept;
    }
  }
}
