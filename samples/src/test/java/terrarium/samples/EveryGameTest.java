package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.check.Trials;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.match.Match;
import terrarium.player.BuiltIn;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;
import terrarium.rerun.Difference;
import terrarium.rerun.SeatAssignment;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Table;

/** The contract that each installed game inherits. Its golden replay gives the match to try. */
@org.junit.jupiter.params.ParameterizedClass
@MethodSource("games")
class EveryGameTest {
  private final Game<?, ?> game;
  private final Path golden;
  @TempDir Path folder;

  EveryGameTest(String name) {
    game = Matches.GAMES.named(name);
    golden = Path.of("golden", name + Replay.SUFFIX);
  }

  static List<String> games() {
    return Matches.GAMES.all().stream().map(Game::name).toList();
  }

  private Path record(String player, long seed, boolean thin, String name) throws IOException {
    Setup setup = Setup.of(game, Matches.GAMES.trial(game), seed, 1);
    return Matches.record(
        Match.start(game, setup, new Host(Matches.GAMES).resolveAll(game, List.of(player))),
        thin,
        folder.resolve(name));
  }

  @Test
  void itsGoldenReplayVerifiesAndIsPlayedTheSameToday() {
    assertThat(golden).as("every game needs a golden replay").exists();
    assertThat(Forger.verify(golden).isProven()).isTrue();
    Trials.assertUnchanged(golden);
  }

  @Test
  void everyBuiltInPlaysAnHonestMatchWithoutAFault() throws IOException {
    List<String> names = Matches.GAMES.builtIns(game).stream().map(BuiltIn::name).toList();
    assertThat(names).contains("random", "champion");
    for (String name : names) {
      Path file = record(name, 7, false, name);
      assertThat(Forger.verify(file).isProven()).as(name).isTrue();
      assertThat(Overview.read(file).outcome().faults()).as(name).isZero();
    }
  }

  @Test
  void theSeedAloneDecidesTheBytes() throws IOException {
    Path first = record("random", 1, false, "first");
    assertThat(record("random", 1, false, "again")).hasSameBinaryContentAs(first);
    assertThat(Matches.difference(first, record("random", 2, false, "other"))).isPresent();
  }

  @Test
  void aThinReplayHoldsTheSameMatch() throws IOException {
    Path thin = record("random", 3, true, "thin");
    assertThat(Matches.difference(thin, record("random", 3, false, "full"))).isEmpty();
    assertThat(Forger.verify(thin).isProven()).isTrue();
  }

  @Test
  void aForkSharesItsParentsTicksAndVerifies() throws IOException {
    Path forked = folder.resolve("fork");
    try (Replay parent = Replay.open(golden);
        OutputStream out = Files.newOutputStream(forked)) {
      int tick = parent.lastTick() / 2;
      terrarium.rerun.Fork fork =
          terrarium.rerun.Fork.of(
              parent,
              tick,
              new SeatAssignment(
                  Matches.GAMES, new Host(Matches.GAMES), List.of("0=random"), List.of()),
              Matches.GAMES);
      assertThat(ReplayWriter.record(fork.match(), fork.header(), fork.notes(), out).faults())
          .isZero();
      assertThat(Matches.difference(golden, forked).map(Difference::tick).orElse(Integer.MAX_VALUE))
          .isGreaterThan(tick);
    }
    assertThat(Forger.verify(forked).isProven()).isTrue();
  }

  @Test
  void aNudgeToAnyKindIsCaughtAtItsTick() throws IOException {
    int tick = Overview.read(golden).outcome().lastTick() / 2;
    for (Kind kind : Overview.read(golden).header().schema().kinds().stream().skip(1).toList()) {
      Path forged =
          Forger.forge(
              golden,
              folder.resolve(kind.name()),
              header -> header,
              tick,
              world -> {
                Table table = world.table(kind);
                int id =
                    IntStream.range(0, table.idLimit())
                        .filter(table::has)
                        .findFirst()
                        .orElseThrow();
                table
                    .column(
                        kind.fields().stream()
                            .filter(field -> field.type() == Field.Type.NUMBER)
                            .findFirst()
                            .orElseThrow())
                    .add(id, 1);
              });
      assertThat(Forger.verify(forged).firstBadTick()).as(kind.name()).contains(tick);
    }
  }

  @Test
  void itsFrozenReplayOfTheFirstReleaseStillVerifies() {
    assertThat(Forger.verify(Path.of("frozen", game.name() + Replay.SUFFIX)).isProven()).isTrue();
  }
}
