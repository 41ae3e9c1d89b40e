package terrarium.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretSeedsTest {
  @ParameterizedTest
  @CsvSource({
    "0, 100000000000000000",
    "99999999999999999, 199999999999999999",
    "123456789012345678, 123456789012345678",
    "-1, 446744073709551615"
  })
  void everyHashGivesEighteenDigits(long hash, long seed) {
    assertThat(SecretSeeds.from(hash)).isEqualTo(seed);
  }
}
