package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.rerun.Recordings.difference;
import static terrarium.rerun.Recordings.outcomeOf;
import static terrarium.rerun.Recordings.replacing;
import static terrarium.samples.Matches.GAMES;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.replay.Header;
import terrarium.replay.Replay;
import terrarium.replay.v1.Wire;
import terrarium.testkit.Forger;
import terrarium.world.Schema;
import terrarium.world.World;

class AskedDecisionsTest {
  private final Recordings files;

  AskedDecisionsTest(@TempDir Path folder) {
    files = new Recordings(folder);
  }

  private static final String YARD = "rounds=60 world=ants/yard.world";

  private static void addAction(World world, int seat, int id) {
    world.actions().add(id);
    world.actions().column(Schema.SEAT).set(id, seat);
  }

  private static String failureOf(Path file) {
    return Forger.verify(file).rerun().detail();
  }

  /** A fork that is written with another parent in its header, or with none. */
  private Path forkClaiming(Header.@Nullable Parent claimed, boolean thin) throws IOException {
    try (Replay parent = Replay.open(files.full("ants", "random", YARD))) {
      Fork fork = Fork.of(parent, 20, replacing("0=champion"), GAMES);
      return files.save(fork.match(), fork.header().withParent(claimed).asThin(thin), fork.notes());
    }
  }

  @Test
  void aBrainChangesOnlyInAForkAndNoLaterThanTheTickAfterIt() throws IOException {
    for (boolean thin : List.of(false, true)) {
      assertThat(
              Forger.verify(forkClaiming(new Header.Parent("p", "", 20, List.of()), thin))
                  .isProven())
          .isTrue();
      assertThat(
              List.of(
                  forkClaiming(null, thin),
                  forkClaiming(new Header.Parent("p", "", 19, List.of()), thin)))
          .extracting(AskedDecisionsTest::failureOf)
          .containsOnly("tick 21: the rules did not ask seat 0 for action 0");
    }
  }

  @Test
  void aForkOfAForkInheritsAnEarlierChangeOfBrain() throws IOException {
    Path first = files.fork(files.full("ants", "random", YARD), 20, "0=champion");
    Verdict verdict = Forger.verify(files.fork(first, 40, "1=forager"));
    assertThat(verdict.isProven()).isTrue();
    assertThat(verdict.unproven()).extracting(Unproven::name).contains("parent");
  }

  @Test
  void aSeatThatRepeatsAForkRepeatsItsLaterChangeOfBrain() throws IOException {
    Path first = files.fork(files.full("ants", "random", YARD), 40, "0=champion");
    Wire.Replay.Builder supplied = Messages.read(first).toBuilder();
    supplied.getHeaderBuilder().getSeatsBuilder(0).setOrigin(Wire.Seat.Origin.ORIGIN_SUPPLIED);
    Path second = files.fork(Messages.write(supplied.build(), files.newFile()), 10);
    assertThat(difference(first, second)).isEmpty();
    assertThat(Forger.verify(second).isProven()).isTrue();
  }

  @Test
  void aGardenIsPlantedOnlyInItsFirstTurn() throws IOException {
    Path honest = files.full("garden", "random", "turns=5");
    assertThat(failureOf(files.forge(honest, 3, world -> addAction(world, 0, 0))))
        .isEqualTo("tick 3: the rules did not ask seat 0 for action 0");
  }

  @Test
  void aSeatActsOnlyForItsOwnActors() throws IOException {
    Path lunch = files.full("lunch", "idle", "time=5");
    assertThat(failureOf(files.forge(lunch, 2, world -> addAction(world, 0, 1))))
        .contains("tick 2", "seat 0 for action 1");
    assertThat(failureOf(files.forge(lunch, 2, world -> addAction(world, 9, 1))))
        .contains("tick 2", "no player could make");
    Path slather = files.full("slather", "random", "cells=2 max-turns=5");
    assertThat(failureOf(files.forge(slather, 4, world -> addAction(world, 0, 500))))
        .contains("tick 4", "seat 0 for action 500");
  }

  @Test
  void aDeadAgentActsOnlyWhereItsSeatMayHaveRepeatedARecording() throws IOException {
    String setting = files.barrenEnvironment();
    Path builtIn = files.full("agentworld", "random,grazer", setting);
    int last = outcomeOf(builtIn).lastTick();
    assertThat(outcomeOf(builtIn).scores().get(0)).isLessThan(last - 1);
    assertThat(failureOf(files.forge(builtIn, last, world -> addAction(world, 0, 0))))
        .contains("tick " + last, "did not ask seat 0");
    Path supplied = files.supplied("agentworld", "random,grazer", setting);
    assertThat(
            Forger.verify(files.forge(supplied, last, world -> addAction(world, 0, 0))).isProven())
        .isTrue();
  }
}
