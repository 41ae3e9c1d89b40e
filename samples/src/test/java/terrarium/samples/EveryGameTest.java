package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.check.Trials;
import terrarium.game.Game;
import terrarium.replay.Replay;
import terrarium.testkit.Forger;
import terrarium.testkit.GameContract;

/** The contract, and the stored replays that each of Terrarium's own games must have too. */
@ParameterizedClass
@MethodSource("games")
class EveryGameTest extends GameContract {
  private final String file;

  EveryGameTest(String name) {
    super(name);
    file = name + Replay.SUFFIX;
  }

  static List<String> games() {
    return Matches.GAMES.all().stream().map(Game::name).toList();
  }

  @Test
  void itsBuiltInPlayersPlayItsGoldenReplayTheSameToday() {
    Path golden = Path.of("golden", file);
    assertThat(golden).as("every game needs a golden replay").exists();

    Trials.assertUnchanged(golden);
  }

  @Test
  void itsFrozenReplayOfTheFirstReleaseStillVerifies() {
    assertThat(Forger.verify(Path.of("frozen", file)).isProven()).isTrue();
  }
}
