package terrarium.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RngTest {
  @Test
  void isTheSameSplitMix64AsTheJdks() {
    Rng rng = new Rng(42);
    assertThat(LongStream.generate(rng::nextLong).limit(100).toArray())
        .isEqualTo(new SplittableRandom(42).longs(100).toArray());
  }

  @Test
  void streamsDifferBySeedNameAndNumber() {
    assertThat(
            Stream.of(
                    Rng.stream(1, "a", 0),
                    Rng.stream(2, "a", 0),
                    Rng.stream(1, "b", 0),
                    Rng.stream(1, "a", 1))
                .map(Rng::nextLong))
        .doesNotHaveDuplicates();
  }
}
