package terrarium.tournament.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Games;
import terrarium.game.Sha256;
import terrarium.host.pool.WorkerPool;
import terrarium.progress.Progress;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.tournament.Tournaments;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.plan.Tournament;

class TournamentRunTest {
  private static final String YAML =
      "{game: ants, players: '*.ant', params: {rounds: [5, 6]}, seeds: 1..2}";

  @TempDir Path players;
  @TempDir Path out;
  private final List<String> warnings = new ArrayList<>();
  private TournamentFolder results;
  private Tournament tournament;

  @BeforeEach
  void readTheTournament() throws IOException {
    Tournaments.writeBrains(players, 2);
    results = new TournamentFolder(out);
    tournament = Tournaments.read(players, YAML);
  }

  private long play(MatchRunner runner) throws Exception {
    TournamentRun run = new TournamentRun(tournament, results, new Progress());
    return run.play(run.backlog(TournamentRun.Shard.WHOLE, false), runner, warnings::add, () -> {})
        .played();
  }

  private TournamentResults.Kept read() {
    return new TournamentReader(
            results, tournament.plan(), ReplayIndex.ofThisUser(), new Progress())
        .kept();
  }

  private static MatchRunner oneWorker() {
    return new LocalRunner(new WorkerPool(Games.installed()), 1);
  }

  @Test
  void aDamagedOrForeignFileIsReportedSetAsideAndPlayedAgain() throws Exception {
    play(oneWorker());
    List<Path> files = tournament.plan().matches().map(results::replayOf).toList();
    List<String> honest = files.stream().map(Sha256::of).toList();
    byte[] flipped = Files.readAllBytes(files.get(7));
    flipped[flipped.length / 2] ^= 1;
    Files.write(files.get(7), flipped);
    Files.write(files.get(6), new byte[0]);
    for (int other : List.of(1, 2, 4)) {
      Files.copy(files.get(0), files.get(other), StandardCopyOption.REPLACE_EXISTING);
    }
    assertThat(read().matches())
        .filteredOn(match -> match.stored() instanceof StoredMatch.Played)
        .hasSize(3);

    assertThat(play(oneWorker())).isEqualTo(5);
    assertThat(String.join("\n", warnings))
        .containsSubsequence("with the players", "other parameters", "with seed 1")
        .hasLineCount(5);
    assertThat(out.resolve("set-aside").toFile().list()).hasSize(5);
    assertThat(files.stream().map(Sha256::of)).isEqualTo(honest);
  }

  @Test
  void aPlayerThatIsRemovedDuringARunStillPlays() throws Exception {
    assertThat(
            play(
                (read, snapshot, matches, folder, listener) -> {
                  Files.delete(players.resolve("a.ant"));
                  oneWorker().play(read, snapshot, matches, folder, listener);
                }))
        .isEqualTo(8);
  }

  @Test
  void aPlayerThatChangesBeforeItIsCopiedStopsTheRun() throws IOException {
    Files.writeString(players.resolve("a.ant"), "Drop 0");
    assertThatThrownBy(() -> play(oneWorker())).hasMessageContaining("the files of a changed");
  }

  @Test
  void onlyReplaysOfMatchesThatThePlanDoesNotWantAreSuperseded() throws IOException {
    Path wanted = results.replayOf(tournament.plan().matches().findFirst().orElseThrow());
    for (String name :
        List.of(
            "" + wanted.getFileName(),
            "._" + wanted.getFileName(),
            "0".repeat(20) + Replay.SUFFIX)) {
      OutputFile.write(wanted.resolveSibling(name), new byte[0]);
    }
    assertThat(read().superseded()).isEqualTo(1);
  }
}
