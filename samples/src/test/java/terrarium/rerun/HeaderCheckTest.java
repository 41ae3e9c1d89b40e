package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Sha256;
import terrarium.replay.v1.Wire;
import terrarium.testkit.Forger;

class HeaderCheckTest {
  private final Recordings files;

  HeaderCheckTest(@TempDir Path folder) {
    files = new Recordings(folder);
  }

  private Verdict verifyWith(Path honest, Consumer<Wire.Header.Builder> change) throws IOException {
    Wire.Replay.Builder forged = Messages.read(honest).toBuilder();
    change.accept(forged.getHeaderBuilder());
    return Forger.verify(Messages.write(forged.build(), files.newFile()));
  }

  private String failureWith(Path honest, Consumer<Wire.Header.Builder> change) throws IOException {
    Verdict verdict = verifyWith(honest, change);
    assertThat(verdict.rerun().result()).isEqualTo(Verdict.Result.FAILED);
    return verdict.rerun().detail();
  }

  private static Wire.Input.Builder input(String parameter) {
    return Wire.Input.newBuilder().setParameter(parameter).setText("text");
  }

  @Test
  void aFileThatIsNamedMustBeHeldAndOneThatIsHeldMustBeNamed() throws IOException {
    Path honest = files.full("ants", "random", "rounds=1");
    assertThat(
            failureWith(
                honest,
                header -> header.addParametersBuilder().setName("world").setValue("maze.world")))
        .contains("names maze.world as its world, but does not hold");
    assertThat(failureWith(honest, header -> header.addInputs(input("world"))))
        .contains("holds a file for world");
    assertThat(failureWith(honest, header -> header.addInputs(input("rounds"))))
        .contains("holds a file for rounds");
  }

  @Test
  void aFilesNameIsUnprovenAndIsListedWithItsHash() throws IOException {
    Path honest = files.full("ants", "random", "rounds=1 world=ants/yard.world");
    assertThat(
            verifyWith(honest, header -> header.getParametersBuilder(0).setValue("maze.world"))
                .unproven())
        .contains(
            new Unproven(
                "inputs",
                "that the world with SHA-256 "
                    + Sha256.of(Path.of("ants/yard.world"))
                    + " is maze.world"));
  }

  @Test
  void aValueHasOneSpelling() throws IOException {
    Path honest = files.full("ants", "random", "rounds=1");
    assertThat(failureWith(honest, header -> header.getParametersBuilder(0).setValue("+01")))
        .contains("spells rounds as '+01'");
    assertThat(failureWith(honest, header -> header.getParametersBuilder(1).setValue("FALSE")))
        .contains("spells trace");
  }

  @Test
  void aParameterThatIsLeftOutIsRunAtItsDefaultAndListed() throws IOException {
    Path honest = files.full("ants", "random", "rounds=1");
    Verdict withoutTrace = verifyWith(honest, header -> header.removeParameters(1));
    assertThat(withoutTrace.isProven()).isTrue();
    assertThat(withoutTrace.unproven())
        .contains(new Unproven("defaults", "trace is not stated; the re-run took false"));
    assertThat(failureWith(honest, header -> header.removeParameters(0)))
        .contains("goes on in the re-run");
  }

  @Test
  void otherWordingFailsInAFullOrThinFileWhichCanStillBeForked() throws IOException {
    Consumer<Wire.Header.Builder> reword =
        header -> header.getSchemaBuilder().getEventsBuilder(0).setText("All is well");
    for (Path honest :
        List.of(files.full("lunch", "idle", "time=3"), files.thin("lunch", "idle", "time=3"))) {
      assertThat(failureWith(honest, reword))
          .contains(
              "the ticks are right",
              "fault worded as 'All is well'",
              "without a new rules version");
      Wire.Replay.Builder reworded = Messages.read(honest).toBuilder();
      reword.accept(reworded.getHeaderBuilder());
      assertThat(
              Forger.verify(files.fork(Messages.write(reworded.build(), files.newFile()), 1))
                  .isProven())
          .isTrue();
    }
  }

  @Test
  void aReleaseMayAddCausesOfFaultsButNotRenameThem() throws IOException {
    Path honest = files.full("lunch", "idle", "time=3");
    assertThat(
            verifyWith(honest, header -> causes(header).clearLabels().addLabels("exception"))
                .isProven())
        .isTrue();
    assertThat(failureWith(honest, header -> causes(header).setLabels(0, "bad_luck")))
        .contains("bad_luck");
  }

  private static Wire.Field.Builder causes(Wire.Header.Builder header) {
    return header.getSchemaBuilder().getEventsBuilder(0).getFieldsBuilder(1);
  }
}
