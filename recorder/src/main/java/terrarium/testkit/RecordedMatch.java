package terrarium.testkit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.game.Sha256;
import terrarium.host.files.Locations;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;
import terrarium.rerun.Verdict;
import terrarium.rerun.Verifier;
import terrarium.world.World;

/** The replay of a test's match. A failure says how the match was set up, and keeps a copy. */
record RecordedMatch(Path file, Game<?, ?> game, Header header) {
  private static final Path FAILURES = Path.of("target", "failures");

  static RecordedMatch of(Match match, Path file) throws IOException {
    return of(match, Header.of(match), NoteSource.of(match), file, world -> {});
  }

  /**
   * Plays the match to its end, and closes it.
   *
   * @throws AssertionError if an invariant or the check fails, or the rules throw
   */
  static RecordedMatch of(
      Match match, Header header, NoteSource notes, Path file, Consumer<World> check)
      throws IOException {
    RecordedMatch recorded = new RecordedMatch(file, match.game(), header);
    Throwable thrown;
    try (match;
        OutputStream out = Files.newOutputStream(file);
        ReplayWriter writer =
            new ReplayWriter(
                out, header, match.world(), match.game().chunkTicks(), notes, match.game())) {
      thrown = play(match, writer, check);
      writer.finish(match.violation().orElse(null), thrown != null && !match.isOver());
    }
    if (thrown != null) {
      throw recorded.failure(
          "tick "
              + match.world().tick()
              + ", "
              + (thrown instanceof AssertionError ? thrown.getMessage() : thrown),
          thrown);
    }
    if (match.violation().isPresent()) {
      throw recorded.failure(match.violation().get().toString(), null);
    }
    return recorded;
  }

  /** Returns what was thrown, if anything. The tick that threw is recorded as far as it got. */
  private static @Nullable Throwable play(Match match, ReplayWriter writer, Consumer<World> check)
      throws IOException {
    writer.add();
    while (!match.isOver()) {
      try {
        match.advance();
        if (match.violation().isEmpty()) {
          check.accept(match.world());
        }
      } catch (RuntimeException | AssertionError thrown) {
        return thrown;
      } finally {
        writer.add();
      }
    }
    return null;
  }

  Outcome outcome() {
    return requireNonNull(Overview.read(file).outcome());
  }

  void require(boolean holds, String otherwise) {
    if (!holds) {
      throw failure(otherwise, null);
    }
  }

  void requireNoFault() {
    for (Outcome.SeatOutcome seat : outcome().seats()) {
      Outcome.FaultAt fault = seat.firstFault();
      if (fault != null) {
        throw failure("tick " + fault.tick() + ", a player has the fault " + fault.cause(), null);
      }
    }
  }

  void requireProven(Games games) {
    Optional<String> problem = problemIn(file, games);
    if (problem.isPresent()) {
      throw failure("it does not verify: " + problem.get(), null);
    }
  }

  /** The first of {@code verify}'s checks that does not pass. */
  static Optional<String> problemIn(Path file, Games games) {
    try (Replay replay = Replay.open(file)) {
      return Verifier.verify(replay, games).checks().values().stream()
          .filter(check -> check.result() != Verdict.Result.PASSED)
          .map(Verdict.Check::detail)
          .findFirst();
    } catch (InputException unfitForTheGame) {
      return Optional.of(String.valueOf(unfitForTheGame.getMessage()));
    }
  }

  static String playersOf(Header header) {
    return header.seats().stream().map(Header.SeatLabel::name).collect(joining(","));
  }

  AssertionError failure(String problem, @Nullable Throwable cause) {
    Setup setup = header.setup();
    Path gameHome = Locations.homeOf(game.getClass());
    return new AssertionError(
        "%s, seed %d, players %s: %s\n  Parameters: %s\n  Open it:    terrarium view \"%s\"%s"
            .formatted(
                setup.game(),
                setup.seed(),
                playersOf(header),
                problem,
                setup.settings().values(),
                keep(),
                gameHome.equals(Locations.homeOf(Game.class))
                    ? ""
                    : " --game-path \"" + gameHome + "\""),
        cause);
  }

  /** Its name follows from its content, so that no failure replaces another's replay. */
  private Path keep() {
    try {
      String name =
          "%s-seed-%d-%.8s".formatted(game.name(), header.setup().seed(), Sha256.of(file));
      return OutputFile.write(FAILURES.resolve(name + Replay.SUFFIX), Files.readAllBytes(file))
          .toAbsolutePath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
