package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.replay.Replay;

class TrustTest {
  @TempDir Path folder;
  private Path player;
  private Path replay;

  @BeforeEach
  void record() throws IOException {
    player = Players.java(folder, "seat.log(\"secret \" + ++calls);", "int calls;");
    replay = file("games/a");
    Run.of("run lunch -T 700 -p ann=%s,cautious,cautious,bob=%s -s 2 -o %s", player, player, replay)
        .succeeded();
  }

  private Path file(String name) {
    return folder.resolve(name + Replay.SUFFIX);
  }

  private static Run failed(Run run) {
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(Status.CHECK_FAILED);
    return run;
  }

  @Test
  void verifyTakesFoldersAndSaysWhichChecksItMade() throws IOException {
    assertThat(Run.of("verify %s", replay).succeeded().out())
        .contains("ok (checksums, invariants, re-run", "taken on trust", "recorded faults", "logs");
    Files.writeString(file("games/essay"), "not a replay, however long it goes on");
    assertThat(failed(Run.of("verify %s", replay.getParent())).out())
        .contains("1 of 2 replays verified");
  }

  @Test
  void aForkIsItsParentUpToTheTickAndLabelsSeatsThatRepeat() {
    Run fork =
        Run.of("fork %s --at 30 --seat 1=idle --seat ann=idle -o %s", replay, file("fork"))
            .succeeded();
    assertThat(fork.err()).contains("Seat 3 (bob) repeats its recorded actions");
    assertThat(Run.of("info %s", file("fork")).out())
        .contains("a.replay.zst at tick 30", "repeating its recorded actions");
    assertThat(failed(Run.of("diff %s %s --json", replay, file("fork"))).out())
        .startsWith("{\"same\":false,\"tick\":31,");
    assertThat(failed(Run.of("diff %s %s", replay, file("fork"))).out())
        .contains("tick 31, action 0", "scores [");
    Run.of("verify %s", file("fork")).succeeded();
  }

  @Test
  void aForksPlayersRememberTheEarlierTicks() {
    Run.of("fork %s --at 30 --seat 2=%s -p bob=%s -o %s", replay, player, player, file("fork"))
        .succeeded();
    assertThat(Players.notesOf(file("fork"), 2)).startsWith("31 LOG secret 31");
    assertThat(Players.notesOf(file("fork"), 3)).isEqualTo(Players.notesOf(replay, 3));
  }

  @Test
  void aForkThatCannotBeMadeIsRefused() {
    Run.of("fork %s --at 701 --seat 0=idle", replay).isRefused("0 to 700");
    Run.of("fork %s --at 1 --seat eve=idle", replay).isRefused("no seat eve", "ann");
    Run.of("fork %s --at 1 --seat 0=idle -o %s", replay, replay).isRefused("replace the input");
  }

  @Test
  void repairKeepsWhatComesBeforeTheDamage() throws IOException {
    byte[] whole = Files.readAllBytes(replay);
    Path cut = Files.write(file("cut"), Arrays.copyOf(whole, whole.length / 2));
    assertThat(Run.of("show %s --tick 255 --json", cut).succeeded().err()).contains("cut short");
    assertThat(failed(Run.of("verify %s", cut)).out()).contains("repair");
    assertThat(Run.of("repair %s -o %s", cut, file("mended")).succeeded().out())
        .contains("up to tick 255");
    Run.of("verify %s", file("mended")).succeeded();
    assertThat(Run.of("export %s", replay).out())
        .startsWith(Run.of("export %s", file("mended")).out());
  }

  @Test
  void shareDropsPrivateMaterialButForWhomItKeeps() {
    Run.of("share %s --keep bob -o %s", replay.getParent(), folder.resolve("out")).succeeded();
    assertThat(Players.notesOf(file("out/a"), 0)).isEmpty();
    assertThat(Players.notesOf(file("out/a"), 3))
        .isEqualTo(Players.notesOf(replay, 3))
        .contains("secret");
    Run.of("verify %s", file("out/a")).succeeded();
    Run.of("diff %s %s", replay, file("out/a")).succeeded();
    Run.of("share %s --keep eve -o %s", replay, file("b")).isRefused("eve");
  }

  @Test
  void aThinLunchIsAtMost10KbAndExpandsToTheFullFile() throws IOException {
    Run.of("run lunch -g 30 -p cautious -s 1 --thin -o %s", file("thin")).succeeded();
    Run.of("run lunch -g 30 -p cautious -s 1 -o %s", file("full")).succeeded();
    assertThat(Files.size(file("thin"))).isLessThanOrEqualTo(10_000);
    Run.of("export %s --format replay -o %s", file("thin"), file("exported")).succeeded();
    Run.of("share %s -o %s", file("thin"), file("shared")).succeeded();
    assertThat(List.of(file("exported"), file("shared")))
        .allSatisfy(copy -> assertThat(copy).hasSameBinaryContentAs(file("full")));
    assertThat(Run.of("show %s --tick 900", file("thin")).out())
        .isEqualTo(Run.of("show %s --tick 900", file("full")).out());
  }

  @Test
  void testReportsADivergenceUntilTheFilesAreUpdated() throws IOException {
    Path games = replay.getParent();
    Run.of("test %s --no-strict -p ann=%s", games, player).succeeded();
    Players.java(folder, "if (at(view, 7)) return null;", "");
    assertThat(
            failed(
                    Run.of(
                        "test %s --no-strict -p ann=%s --junit %s",
                        games, player, folder.resolve("r.xml")))
                .out())
        .contains("tick 7, action 0");
    assertThat(folder.resolve("r.xml"))
        .content()
        .contains("failures=\"1\"", "<failure message=\"tick 7");
    assertThat(Run.of("test %s --no-strict -p ann=%s --update", games, player).succeeded().out())
        .contains("1 updated");
    Run.of("test %s --no-strict -p ann=%s", games, player).succeeded();
  }

  @Test
  void noWorseFailsOnlyOnALowerScoreOrANewFault() throws IOException {
    Run.of("test %s --no-strict --seat ann=cautious --no-worse", replay).succeeded();
    assertThat(failed(Run.of("test %s --no-strict --seat 1=idle --no-worse", replay)).out())
        .contains("seat 1 scored");
    Players.java(folder, "if (at(view, 700)) throw new Error();", "");
    assertThat(failed(Run.of("test %s --no-strict --seat ann=%s --no-worse", replay, player)).out())
        .contains("new fault");
  }

  @Test
  void huntShrinksAFaultToItsSmallestSetting() throws IOException {
    Players.java(folder, "if (view.monkeys().size() >= 7 && at(view, 5)) throw new Error();", "");
    failed(Run.of("hunt lunch -p %s -m 0..90 -o %s", player, file("found")));
    assertThat(Run.of("info %s --json", file("found")).json().get("parameters"))
        .hasToString("{\"time\":\"5\",\"family\":\"1\",\"monkeys\":\"7\",\"geese\":\"0\"}");
    Run.of("test %s -p %s", file("found"), player).succeeded();
  }

  @Test
  void huntFindsALowScoreOrSaysThatThereIsNone() {
    assertThat(
            failed(Run.of("hunt lunch -m 0 -g 0 -T 800..900 --below 64 -o %s", file("found")))
                .err())
        .as("a shorter game would fail for any player, so the seed's own length stays")
        .contains("--time 837", "champion scores under --below in this match too");
    assertThat(Run.of("hunt lunch -m 0 -g 0 -T 840..900 --below 64 -s 1..5").succeeded().err())
        .contains("Nothing failed in 5");
  }
}
