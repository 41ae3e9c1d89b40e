package terrarium.rerun;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.files.ScratchFolder;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.UnreadSettings;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.replay.ReplayWriter;

/** Plays recorded matches again with today's engine and players, and reports what changed. */
public final class Regression {

  /** What came of one replay. */
  public enum Result {
    PASSED,
    FAILED,
    UPDATED,
    SKIPPED
  }

  /**
   * One replay's result, with what changed or why it was skipped.
   *
   * @param repeaters the names of the seats that only repeated their recorded actions
   */
  public record Case(Path file, Result result, String detail, List<String> repeaters) {
    Case(Path file, Result result, String detail) {
      this(file, result, detail, List.of());
    }

    /** The same, and saying which players were not run. */
    Case withRepeaters(List<String> names) {
      String remark =
          String.join(", ", names)
              + " only repeated recorded actions; supply the code with -p to test it";
      return names.isEmpty()
          ? this
          : new Case(file, result, detail.isEmpty() ? remark : detail + "; " + remark, names);
    }
  }

  private final Games games;
  private final SeatAssignment assignment;
  private final boolean onlyIfWorse;
  private final boolean update;
  private final boolean strict;
  private final UnreadSettings unread = new UnreadSettings();

  /**
   * Sets what counts as a failure.
   *
   * @param onlyIfWorse fail only on a worse score or a new fault, in the replaced seats if any
   * @param update rewrite the files that changed, in place of failing
   * @param strict fail if a seat could only repeat its recorded actions
   */
  public Regression(
      Games games, SeatAssignment assignment, boolean onlyIfWorse, boolean update, boolean strict) {
    this.strict = strict;
    this.games = games;
    this.assignment = assignment;
    this.onlyIfWorse = onlyIfWorse;
    this.update = update;
  }

  /** Tests the replays that {@link #prepare} found. */
  public List<Case> run(List<Path> files, Consumer<Case> progress) throws IOException {
    List<Case> cases = new ArrayList<>();
    for (Path file : files) {
      Case outcome = test(file);
      cases.add(outcome);
      progress.accept(outcome);
    }
    return cases;
  }

  /**
   * A replay, or every replay in a folder. It is an error if none can be tested. What is wrong with
   * the players is found here, so that it is not blamed on a file.
   */
  public List<Path> prepare(Path path) {
    List<Path> files = ReplayFolder.listSome(path);
    List<Header> headers = new ArrayList<>();
    for (Path file : files) {
      try {
        headers.add(runnable(Overview.read(file).header(), file));
      } catch (InputException e) {
        if (file.equals(path)) {
          throw e;
        }
      }
    }
    List<Header> fitting =
        headers.stream().filter(header -> assignment.misfit(header).isEmpty()).toList();
    Optional<String> problem =
        fitting.isEmpty()
            ? headers.stream().findFirst().flatMap(assignment::misfit)
            : assignment.unusedPlayer(headers);
    if (problem.isPresent()) {
      throw new InputException(path + ": " + problem.get());
    }
    List<SeatAssignment.Seats> assigned = new ArrayList<>();
    for (Header header : fitting) {
      games
          .find(header.setup().game())
          .ifPresent(game -> assigned.add(assignment.assign(game, header)));
    }
    assignment.requireSettingsFit(assigned);
    return files;
  }

  private static Header runnable(Header header, Path file) {
    if (header.hiddenCode().isPresent()) {
      throw new InputException(file + ": " + header.hiddenCode().get());
    }
    return header;
  }

  /** Of the matches played so far. */
  public UnreadSettings unreadSettings() {
    return unread;
  }

  private Case test(Path file) throws IOException {
    try (Replay replay = Replay.open(file)) {
      Optional<String> misfit = assignment.misfit(replay.header());
      if (misfit.isPresent()) {
        return new Case(file, Result.SKIPPED, misfit.get());
      }
      Optional<String> damage = replay.damage();
      return damage.isPresent()
          ? new Case(file, Result.FAILED, "the file is " + damage.get())
          : playAgain(replay);
    } catch (InputException e) {
      return new Case(file, Result.FAILED, String.valueOf(e.getMessage()).replace(file + ": ", ""));
    }
  }

  private Case playAgain(Replay old) throws IOException {
    Header header = runnable(old.header(), old.path());
    Game<?, ?> game = games.named(header.setup().game());
    Setup setup =
        Setup.of(
                game,
                header.setup().settings().checkedFor(game),
                header.setup().seed(),
                header.seats().size())
            .withSecretSeed(header.setup().secretSeed())
            .withRulesVersion(
                !update && game.canRun(header.setup().rulesVersion())
                    ? header.setup().rulesVersion()
                    : game.rulesVersion());
    SeatAssignment.Seats assigned = assignment.assign(game, header);
    if (strict && assigned.hasRepeaters()) {
      return new Case(old.path(), Result.FAILED, "").withRepeaters(repeaters(assigned));
    }
    if (onlyIfWorse || update) {
      Fork.requirePlayers(old, game, assigned);
    }
    int shared = header.parent() == null ? 0 : header.parent().tick();
    try (Match match =
            Match.following(
                Rerun.script(old.stored(), shared, assigned.replaced()),
                game,
                setup,
                assigned.entrants());
        ScratchFolder scratch = ScratchFolder.create();
        OutputFile fresh = new OutputFile(update ? old.path() : scratch.path().resolve("today"))) {
      List<Header.SeatLabel> labels =
          IntStream.range(0, setup.seats())
              .mapToObj(
                  seat ->
                      assigned.replaced().contains(seat)
                          ? Header.of(match).seats().get(seat)
                          : header.seats().get(seat))
              .toList();
      Header renewed =
          new Header(setup, labels, match.world().schema(), header.thin(), header.parent());
      Outcome now =
          ReplayWriter.record(
              match, renewed, Fork.notesOf(old, shared, match, assigned), fresh.stream());
      unread.add(match);
      Case result =
          new RegressionRule(games, onlyIfWorse, update)
              .judge(old, fresh.temporary(), now, game, assigned);
      if (result.result() == Result.UPDATED) {
        fresh.commit();
      }
      return result.withRepeaters(repeaters(assigned));
    }
  }

  private static List<String> repeaters(SeatAssignment.Seats assigned) {
    return assigned.entrants().stream()
        .filter(entrant -> entrant.origin() == Entrant.Origin.REPEATED)
        .map(Entrant::name)
        .distinct()
        .toList();
  }
}
