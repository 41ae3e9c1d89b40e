package terrarium.check;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import terrarium.analysis.sql.CheckResult;
import terrarium.analysis.sql.Checks;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.files.ScratchFolder;
import terrarium.match.Match;
import terrarium.match.UnreadSettings;
import terrarium.replay.Header;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;
import terrarium.rerun.Fork;
import terrarium.rerun.SeatAssignment;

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
   * @param evidence for a failure, lines that say where to look
   */
  public record Case(
      Path file,
      Result result,
      String detail,
      List<String> repeaters,
      List<String> evidence,
      List<CheckResult> checks) {
    Case(Path file, Result result, String detail) {
      this(file, result, detail, List.of(), List.of(), List.of());
    }

    /** All of it, for people. */
    public List<String> lines() {
      String headline =
          file
              + ": "
              + result.name().toLowerCase(Locale.ROOT)
              + (detail.isEmpty() ? "" : ": " + detail);
      Stream<String> failedChecks =
          checks.stream().filter(CheckResult::failed).flatMap(check -> check.lines().stream());
      return Stream.concat(
              Stream.of(headline),
              Stream.concat(evidence.stream(), failedChecks).map(line -> "  " + line))
          .toList();
    }
  }

  private final Games games;
  private final SeatAssignment assignment;
  private final RegressionRule rule;
  private final Checks checks;
  private final TodaysMatches kept;
  private final UnreadSettings unread = new UnreadSettings();

  /**
   * Plays nothing yet.
   *
   * @param keptIn where today's match goes if it fails
   */
  public Regression(
      Games games, SeatAssignment assignment, RegressionRule rule, Checks checks, Path keptIn) {
    this.games = games;
    this.assignment = assignment;
    this.rule = rule;
    this.checks = checks;
    kept = new TodaysMatches(keptIn);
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
  public List<Path> prepare(Path path) throws IOException {
    List<Path> files = TodaysMatches.baselinesIn(path);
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
    checks.prepareFor(headers);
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
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path today = scratch.path().resolve("today");
      RegressionRule.Ruling ruling;
      List<String> repeaters;
      try (Replay old = Replay.open(file)) {
        Optional<String> misfit = assignment.misfit(old.header());
        if (misfit.isPresent()) {
          return new Case(file, Result.SKIPPED, misfit.get());
        }
        if (old.damage().isPresent()) {
          return new Case(file, Result.FAILED, "the file is " + old.damage().get());
        }
        Game<?, ?> game = games.named(runnable(old.header(), file).setup().game());
        SeatAssignment.Seats assigned = assignment.assign(game, old.header());
        repeaters = assigned.repeaters();
        if (rule.strict() && !repeaters.isEmpty()) {
          return new Case(file, Result.FAILED, lacking(repeaters), repeaters, List.of(), List.of());
        }
        record(old, game, assigned, today);
        ruling = rule.judge(old, today, games, assigned.replaced());
      } catch (InputException e) {
        return new Case(
            file, Result.FAILED, String.valueOf(e.getMessage()).replace(file + ": ", ""));
      }
      return settle(file, today, ruling, repeaters);
    }
  }

  private static String lacking(List<String> repeaters) {
    return "no player was supplied for %s; give -p %s=PLAYER, or --no-strict to let a seat repeat its recorded actions"
        .formatted(String.join(", ", repeaters), repeaters.get(0));
  }

  private void record(Replay old, Game<?, ?> game, SeatAssignment.Seats assigned, Path today)
      throws IOException {
    if (rule.onlyIfWorse() || rule.update()) {
      Fork.requirePlayers(old, game, assigned);
    }
    Fork again = Fork.again(old, game, assigned, rule.update());
    try (Match match = again.match();
        OutputStream out = Files.newOutputStream(today)) {
      ReplayWriter.record(match, again.header(), again.notes(), out);
      unread.add(match);
    }
  }

  /** Checks today's match, and then keeps it, or lets it take the old one's place, or drops it. */
  private Case settle(Path file, Path today, RegressionRule.Ruling ruling, List<String> repeaters)
      throws IOException {
    List<CheckResult> results = checks.on(today);
    List<String> details = new ArrayList<>();
    results.stream()
        .filter(CheckResult::failed)
        .forEach(check -> details.add("it fails the check " + check.name()));
    Result result = details.isEmpty() ? ruling.result() : Result.FAILED;
    details.addAll(ruling.reasons());
    if (!repeaters.isEmpty()) {
      details.add(
          String.join(", ", repeaters)
              + " only repeated recorded actions; supply the code with -p to test it");
    }
    List<String> evidence = List.of();
    if (result == Result.UPDATED) {
      OutputFile.copy(today, file);
    } else if (result == Result.FAILED) {
      Path copy = kept.keep(today, file);
      evidence = TodaysMatches.evidence(file, copy, ruling.firstDifference());
      results = results.stream().map(check -> check.movedTo(copy)).toList();
    }
    return new Case(file, result, String.join("; ", details), repeaters, evidence, results);
  }
}
