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
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.SeatOptions;
import terrarium.export.JUnitReport;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputFormat;
import terrarium.rerun.Regression;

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
      description = "Fail if a seat's player was not supplied, and so was never run")
  boolean strict;

  @Option(names = "--update", description = "Rewrite the replays that changed")
  boolean update;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the results as JUnit XML")
  @Nullable Path report;

  TestCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    Regression regression =
        new Regression(context.games(), seats.assignment(context), noWorse, update, strict);
    List<Path> files = regression.prepare(folder);
    context.outputs().reads(() -> files);
    if (report != null) {
      context.outputs().writes(report, OutputFormat.JUNIT);
    }
    List<Regression.Case> cases = regression.run(files, this::print);
    regression.unreadSettings().warnings().forEach(context.terminal()::warn);
    String unrun =
        cases.stream()
            .flatMap(tested -> tested.repeaters().stream())
            .distinct()
            .collect(joining(", "));
    if (!unrun.isEmpty() && !strict) {
      context
          .terminal()
          .warn(
              "the code of "
                  + unrun
                  + " was not tested; supply it with -p, and add --strict to fail without it");
    }
    if (report != null) {
      try (OutputFile file = new OutputFile(report)) {
        JUnitReport.write(cases, file.stream());
        file.commit();
      }
    }
    Map<Regression.Result, Long> counts =
        cases.stream()
            .collect(
                Collectors.groupingBy(
                    Regression.Case::result, TreeMap::new, Collectors.counting()));
    context
        .terminal()
        .print(
            counts.entrySet().stream()
                .map(count -> count.getValue() + " " + word(count.getKey()))
                .collect(joining(", ")));
    return Status.passedIf(!counts.containsKey(Regression.Result.FAILED));
  }

  private void print(Regression.Case tested) {
    context
        .terminal()
        .print(
            tested.file()
                + ": "
                + word(tested.result())
                + (tested.detail().isEmpty() ? "" : ": " + tested.detail()));
  }

  private static String word(Regression.Result result) {
    return result.name().toLowerCase(Locale.ROOT);
  }
}
