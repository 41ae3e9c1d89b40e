package terrarium.cli.replays;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.logs.LogText;
import terrarium.analysis.sql.CheckResult;
import terrarium.analysis.sql.Checks;
import terrarium.check.JUnitReport;
import terrarium.check.Regression;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.CheckOption;
import terrarium.cli.options.JUnitOption;
import terrarium.export.TextTable;
import terrarium.export.VerdictText;
import terrarium.game.InputException;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.rerun.Unproven;
import terrarium.rerun.Verdict;
import terrarium.rerun.Verifier;

/** {@code verify PATH...}. */
@Command(
    description =
        "Prove replays honest: checksums, invariants, and a re-run from the recorded actions")
final class VerifyCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Replays, or folders of them")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--partial",
      description = "Accept a file that passes the checks that could be made")
  boolean partial;

  @Mixin CheckOption check = new CheckOption();
  @Mixin JUnitOption junit = new JUnitOption();

  private final JUnitReport report = new JUnitReport();

  VerifyCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    List<Path> files =
        paths.stream().flatMap(path -> ReplayFolder.listSome(path).stream()).toList();
    context.outputs().reads(() -> files);
    try (Checks checks = check.read(context)) {
      junit.claim(context);
      checks.prepareForFiles(files);
      List<Path> accepted = new ArrayList<>();
      boolean unreadable = verify(files, accepted);
      List<CheckResult> results = checks.onStored(accepted, context.terminal().progress());
      for (CheckResult result : results) {
        result.lines().forEach(context.terminal()::print);
        report.addCheck(result, result.name());
      }
      if (!checks.isEmpty() && accepted.size() < files.size()) {
        context
            .terminal()
            .warn(
                "the checks left out "
                    + LogText.count(files.size() - accepted.size(), "replay")
                    + " that did not verify");
      }
      junit.write(report);
      return unreadable
          ? Status.BAD_INPUT
          : Status.passedIf(
              accepted.size() == files.size() && results.stream().noneMatch(CheckResult::failed));
    }
  }

  /** Adds those that pass to a list, and tells whether a file that was named could not be read. */
  private boolean verify(List<Path> files, List<Path> accepted) {
    boolean unreadable = false;
    Set<Unproven> unproven = new LinkedHashSet<>();
    Progress progress = context.terminal().progress();
    try (Stage stage = progress.start("Verifying", files.size(), "replays")) {
      for (Path file : files) {
        try (Replay replay = Replay.open(file).showingIn(progress)) {
          Verdict verdict = Verifier.verify(replay, context.games());
          List<String> lines = VerdictText.lines(replay, verdict, partial);
          lines.forEach(context.terminal()::print);
          boolean passes = verdict.isProven() || (partial && !verdict.hasFailure());
          report.addReplay(
              file,
              passes ? Regression.Result.PASSED : Regression.Result.FAILED,
              lines.get(0),
              lines);
          if (passes) {
            accepted.add(file);
            unproven.addAll(verdict.unproven());
          }
        } catch (InputException e) {
          String problem = String.valueOf(e.getMessage());
          context.terminal().error(problem);
          report.addReplay(file, Regression.Result.FAILED, problem, List.of());
          unreadable |= paths.contains(file);
        }
        stage.step();
      }
    }
    if (!accepted.isEmpty()) {
      TextTable table = new TextTable();
      unproven.forEach(claim -> table.add(claim.name(), claim.detail()));
      context.terminal().print("Unproven, and taken on trust:");
      context.terminal().print(table, "  ");
    }
    if (files.size() > 1) {
      context.terminal().print(accepted.size() + " of " + files.size() + " replays verified");
    }
    return unreadable;
  }
}
