package terrarium.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final Progress progress = new Progress();

  @Test
  void theTimeLeftFollowsFromTheSpeedSoFar() {
    Stage stage = progress.start("Playing", 1000, "matches");
    assertThat(stage.line(Duration.ofSeconds(3)))
        .isEqualTo("Playing: 0 of 1000 matches, 3 s so far");
    stage.step(100);
    assertThat(stage.line(Duration.ofSeconds(5)))
        .isEqualTo("Playing: 100 of 1000 matches, about 45 s left");
    stage.mayEndEarly().setRemark("+0.5");
    assertThat(stage.line(Duration.ofSeconds(60)))
        .isEqualTo("Playing: 100 of 1000 matches, at most 9 min left. +0.5");
  }

  @Test
  void workOfUnknownLengthTellsHowLongItHasTaken() {
    assertThat(progress.follow("Playing", () -> 70, 0, "ticks").line(Duration.ofSeconds(4)))
        .isEqualTo("Playing: 70 ticks, 4 s so far");
  }

  @Test
  void oneFilesTicksAreShownOnlyWhenThereAreNoOtherFiles() {
    Stage several = progress.start("Verifying", 2, "replays");
    Stage ticks = progress.follow("Reading", () -> 1, 9, "ticks");
    assertThat(progress.line(Duration.ZERO).orElseThrow()).startsWith("Verifying");
    several.close();
    assertThat(progress.line(Duration.ZERO).orElseThrow()).startsWith("Reading");
    ticks.close();
    assertThat(progress.line(Duration.ZERO)).isEmpty();
  }
}
