package terrarium.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.files.ScratchFolder;
import terrarium.match.Controller;
import terrarium.match.DirectController;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.player.Seat;
import terrarium.replay.Header;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.world.Internal;

/** A folder of replays that hold a game's rules still, each under its own rules version. */
@Internal
public record GoldenReplays(Games games, Game<?, ?> game, Path folder) {
  /** Where a project keeps them. */
  public static final Path FOLDER = Path.of("golden");

  private static final long SEED = 1;

  /**
   * Plays the recorded actions again, in each replay of a version that the game can still run.
   *
   * @return whether any is of today's version
   */
  boolean verify() {
    boolean hasToday = false;
    for (Path file : Files.exists(folder) ? ReplayFolder.list(folder) : List.<Path>of()) {
      Header header = Overview.read(file).header();
      int version = header.setup().rulesVersion();
      if (header.setup().game().equals(game.name()) && game.canRun(version)) {
        Optional<String> problem = RecordedMatch.problemIn(file, games);
        if (problem.isPresent()) {
          throw new AssertionError(
              "%s, seed %d, players %s: version %d of the rules no longer plays it: %s\n  %s"
                  .formatted(
                      file,
                      header.setup().seed(),
                      RecordedMatch.playersOf(header),
                      version,
                      problem.get(),
                      advice(version)));
        }
        hasToday |= version == game.rulesVersion();
      }
    }
    return hasToday;
  }

  private String advice(int version) {
    return version == game.rulesVersion()
        ? "If you meant that, raise rulesVersion to "
            + (version + 1)
            + " and run the tests again. If this version is still your draft, delete its replays instead."
        : "Keep its old behaviour, or stop returning true from canRun(" + version + ").";
  }

  /**
   * Records two of today's version, and returns their files. In one, {@code champion} reaches the
   * rules that take skill, and arbitrary players in any other seats reach the limits. In the other
   * nobody acts, so that time runs out.
   */
  public List<Path> record() throws IOException {
    int listed = Math.min(2, game.seats(Settings.parse(game, games.trial(game), 2), 2));
    Setup setup = Setup.of(game, games.trial(game), SEED, listed);
    List<Entrant> entrants = new ArrayList<>(new Host(games).resolveAll(game, List.of("champion")));
    entrants.addAll(
        Collections.nCopies(setup.seats() - 1, ArbitraryPlayer.entrant(games, game, () -> {})));
    return List.of(record("", setup, entrants), record("-idle", setup, List.of(idle())));
  }

  private Path record(String suffix, Setup setup, List<Entrant> entrants) throws IOException {
    Path file = folder.resolve(game.name() + "-v" + game.rulesVersion() + suffix + Replay.SUFFIX);
    try (ScratchFolder scratch = ScratchFolder.create()) {
      RecordedMatch recorded =
          RecordedMatch.of(Match.start(game, setup, entrants), scratch.path().resolve("match"));
      recorded.requireProven(games);
      return OutputFile.write(file, Files.readAllBytes(recorded.file()));
    }
  }

  private static Entrant idle() {
    return new Entrant(
        "idle",
        "idle",
        Entrant.Origin.SUPPLIED,
        new Entrant.Launcher() {
          @Override
          public <V, A> Controller<V, A> launch(Game<V, A> played, Setup setup, Seat seat) {
            return new DirectController<>(() -> view -> null, seat);
          }
        });
  }
}
