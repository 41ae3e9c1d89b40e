package terrarium.cli.replays;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.export.TextTable;
import terrarium.game.InputException;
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

  VerifyCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    List<Path> files =
        paths.stream().flatMap(path -> ReplayFolder.listSome(path).stream()).toList();
    int passed = 0;
    boolean unreadable = false;
    Set<Unproven> unproven = new LinkedHashSet<>();
    for (Path file : files) {
      try (Replay replay = Replay.open(file)) {
        Verdict verdict = Verifier.verify(replay, context.games());
        if (report(replay, verdict)) {
          passed++;
          unproven.addAll(verdict.unproven());
        }
      } catch (InputException e) {
        context.terminal().error(String.valueOf(e.getMessage()));
        unreadable |= paths.contains(file);
      }
    }
    if (passed > 0) {
      TextTable table = new TextTable();
      unproven.forEach(claim -> table.add(claim.name(), claim.detail()));
      context.terminal().print("Unproven, and taken on trust:");
      context.terminal().print(table, "  ");
    }
    if (files.size() > 1) {
      context.terminal().print(passed + " of " + files.size() + " replays verified");
    }
    return unreadable ? Status.BAD_INPUT : Status.passedIf(passed == files.size());
  }

  private boolean report(Replay replay, Verdict verdict) {
    Terminal terminal = context.terminal();
    if (verdict.isProven()) {
      boolean unfinished = replay.outcome().orElseThrow().unfinished();
      terminal.print(
          replay.path()
              + ": ok (checksums, invariants, re-run; "
              + replay.lastTick()
              + " ticks"
              + (unfinished ? " of an unfinished match)" : ")"));
      return true;
    }
    terminal.print(
        replay.path()
            + ": "
            + (verdict.hasFailure()
                ? "FAILED" + verdict.firstBadTick().map(tick -> " at tick " + tick).orElse("")
                : partial
                    ? "ok as far as it could be checked"
                    : "not proven; --partial accepts this"));
    terminal.print(table(verdict), "  ");
    return partial && !verdict.hasFailure();
  }

  static TextTable table(Verdict verdict) {
    TextTable table = new TextTable();
    verdict
        .checks()
        .forEach(
            (name, check) ->
                table.add(
                    name,
                    check.result().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    check.detail()));
    return table;
  }
}
