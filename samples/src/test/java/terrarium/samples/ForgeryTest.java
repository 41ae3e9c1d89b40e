package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Setup;
import terrarium.replay.Header;
import terrarium.rerun.Verdict;
import terrarium.testkit.Forger;
import terrarium.world.World;

class ForgeryTest {
  @TempDir Path folder;
  private Path honest;

  @BeforeEach
  void record() throws IOException {
    honest =
        Matches.record(
            Matches.start("lunch", "cautious", 1, "time=400 monkeys=2"),
            false,
            folder.resolve("honest"));
  }

  private Verdict forged(int tick, Consumer<World> tamperer) throws IOException {
    Verdict verdict =
        Forger.verify(
            Forger.forge(honest, folder.resolve("forged"), header -> header, tick, tamperer));
    assertThat(verdict.checksums().result()).isEqualTo(Verdict.Result.PASSED);
    assertThat(verdict.firstBadTick()).contains(tick);
    return verdict;
  }

  @Test
  void aTeleportIsCaught() throws IOException {
    Verdict verdict = forged(30, world -> world.table("person").column("x").set(2, 0));
    assertThat(verdict.invariants().detail()).startsWith("tick 30, person 2, x: moved");
    assertThat(verdict.rerun().detail()).startsWith("tick 30, person 2, x: 0 m in the file");
  }

  @Test
  void aSecondHeldItemIsCaught() throws IOException {
    assertThat(
            forged(100, world -> world.table("person").column("sandwich2").set(0, 1))
                .invariants()
                .detail())
        .contains("person 0", "one-item");
  }

  @Test
  void aRaisedScoreIsCaught() throws IOException {
    assertThat(
            forged(400, world -> IntStream.range(0, 4).forEach(seat -> world.scores().add(seat, 1)))
                .invariants()
                .detail())
        .contains("score");
  }

  @Test
  void aChangedActionIsCaughtByTheRerunAlone() throws IOException {
    Verdict verdict = forged(20, world -> world.actions().column("x").set(1, 0));
    assertThat(verdict.invariants().result()).isEqualTo(Verdict.Result.PASSED);
    assertThat(verdict.rerun().detail()).startsWith("tick 20, person 1, x");
  }

  @Test
  void aFileOfAnotherRulesVersionPlaysAndIsCheckedAsFarAsItCanBe() throws IOException {
    Path future =
        Forger.forge(
            honest,
            folder.resolve("future"),
            old ->
                new Header(
                    new Setup("lunch", 99, old.setup().settings(), 1, 4, false),
                    old.seats(),
                    old.schema(),
                    false,
                    null),
            -1,
            world -> {});
    Verdict verdict = Forger.verify(future);
    assertThat(verdict.invariants().result()).isEqualTo(Verdict.Result.PASSED);
    assertThat(verdict.rerun().result()).isEqualTo(Verdict.Result.NOT_MADE);
    assertThat(verdict.rerun().detail()).contains("version 99");
    assertThat(Matches.difference(honest, future)).isEmpty();
  }
}
