package terrarium.cli.matches;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.sql.Checks;
import terrarium.check.JUnitReport;
import terrarium.check.Regression;
import terrarium.check.RegressionRule;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.CheckOption;
import terrarium.cli.options.JUnitOption;
import terrarium.cli.options.SeatOptions;
import terrarium.progress.Stage;
import terrarium.replay.ReplayFolder;

/** {@code test DIR}. */
@Command(
    description = "Play a folder's replays again with today's engine and players",
    sortOptions = false,
    abbreviateSynopsis = true)
final class TestCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "DIR", description = "A folder of replays, or one replay")
  Path folder = Path.of("");

  @Mixin SeatOptions seats = new SeatOptions();

  @Option(names = "--no-worse", description = "Fail only on a worse score or a new fault")
  boolean noWorse;

  @Option(
      names = "--strict",
      negatable = true,
      description =
          "A seat whose player was not supplied fails the test. With --no-strict it repeats its recorded actions")
  @Nullable Boolean strict;

  @Option(
      names = "--update",
      description = "Rewrite the replays that changed; with a new fault, only if you add --force")
  boolean update;

  @Mixin CheckOption check = new CheckOption();
  @Mixin JUnitOption junit = new JUnitOption();

  TestCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    RegressionRule rule =
        new RegressionRule(
            noWorse, update, context.outputs().isForced(), !Boolean.FALSE.equals(strict));
    try (Checks checks = check.readForOneMatch(context)) {
      Regression regression =
          new Regression(
              context.games(), seats.assignment(context), rule, checks, ReplayFolder.USUAL);
      List<Path> files = regression.prepare(folder);
      context.outputs().reads(() -> files);
      junit.claim(context);
      List<Regression.Case> cases;
      try (Stage stage = context.terminal().progress().start("Testing", files.size(), "replays")) {
        cases =
            regression.run(
                files,
                tested -> {
                  stage.step();
                  tested.lines().forEach(context.terminal()::print);
                });
      }
      regression.unreadSettings().warnings().forEach(context.terminal()::warn);
      return sumUp(cases, rule);
    }
  }

  private int sumUp(List<Regression.Case> cases, RegressionRule rule) throws IOException {
    String unrun =
        cases.stream()
            .flatMap(tested -> tested.repeaters().stream())
            .distinct()
            .collect(joining(", "));
    if (!unrun.isEmpty() && !rule.strict()) {
      context.terminal().warn("the code of " + unrun + " was not tested; supply it with -p");
    }
    JUnitReport report = new JUnitReport();
    cases.forEach(report::add);
    junit.write(report);
    Map<Regression.Result, Long> counts =
        cases.stream()
            .collect(
                Collectors.groupingBy(
                    Regression.Case::result, TreeMap::new, Collectors.counting()));
    context
        .terminal()
        .print(
            counts.entrySet().stream()
                .map(
                    count ->
                        count.getValue() + " " + count.getKey().name().toLowerCase(Locale.ROOT))
                .collect(joining(", ")));
    return Status.passedIf(!counts.containsKey(Regression.Result.FAILED));
  }
}
