package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.replay.ReplayFolder;
import tools.jackson.databind.JsonNode;

/** What was stored under version 1 of Slather's rules, and of AgentWorld's. */
class EarlierRulesTest {
  private static final Path STORED = FrozenFiles.ROOT.resolve("rules-1/slather");

  @TempDir Path folder;

  private static int versionOf(Path replay) {
    return Run.of("info %s --json", replay).json().get("rulesVersion").asInt();
  }

  private static Path thinReplay() {
    return ReplayFolder.list(STORED.resolve("results")).get(0);
  }

  @Test
  void aThinReplayVerifiesExpandsAndForksUnderItsOwnRules() {
    Path full = folder.resolve("full.replay.zst");
    Path fork = folder.resolve("fork.replay.zst");
    Run.of("export %s --format replay -o %s", thinReplay(), full).succeeded();
    Run.of("fork %s --at 75 --seat 0=random --seat 1=random -o %s", thinReplay(), fork).succeeded();
    Run.of("verify %s %s %s", thinReplay(), full, fork).succeeded();
    assertThat(List.of(versionOf(full), versionOf(fork))).containsOnly(1);
    assertThat(Run.of("info %s", full).out()).contains("rules version 1");
  }

  @Test
  @Tag("slow")
  void aTournamentResumesUnderItsOwnRulesAndANewOneDoesNot() throws IOException {
    Path copy = FrozenFiles.copy(STORED, folder);
    Path results = copy.resolve("results");
    JsonNode standings = Run.of("standings %s --json", results).json();
    List<String> files = FrozenFiles.namesIn(results);
    Files.delete(ReplayFolder.list(results).get(0));

    Run resumed =
        Run.of("tournament %s -o %s", copy.resolve("tournament.yaml"), results).succeeded();
    assertThat(resumed.err()).contains("keeps version 1 of the rules", "Playing 1 of");
    assertThat(FrozenFiles.namesIn(results)).isEqualTo(files);
    assertThat(Run.of("standings %s --json", results).json()).isEqualTo(standings);

    Path fresh = folder.resolve("fresh");
    Run.of("tournament %s -o %s", copy.resolve("tournament.yaml"), fresh).succeeded();
    assertThat(ReplayFolder.list(fresh)).allMatch(replay -> versionOf(replay) == 2);
  }

  @Test
  @Tag("slow")
  void aRegressionTestIsPlayedUnderItsOwnRules() {
    Path player = STORED.resolve("Drifter.java");
    Run.of("test %s --seat a=%s --seat b=%s", thinReplay(), player, player).succeeded();
  }

  @Test
  void aNearlyFullGridOfAgentWorldStillVerifiesThoughItIsNowFilledAnotherWay() {
    Path stored = FrozenFiles.ROOT.resolve("rules-1/agentworld/crowded.replay.zst");
    Path today = folder.resolve("today.replay.zst");
    Run.of(
            "run agentworld -p random -s 1 --environment %s -o %s",
            stored.resolveSibling("crowded.env"), today)
        .succeeded();
    Run.of("verify %s %s", stored, today).succeeded();
    assertThat(Run.of("diff %s %s", stored, today).status()).isEqualTo(Status.CHECK_FAILED);
  }
}
