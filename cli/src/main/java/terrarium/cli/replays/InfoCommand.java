package terrarium.cli.replays;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.ResultText;
import terrarium.export.CommandText;
import terrarium.export.ResultJson;
import terrarium.export.TextTable;
import terrarium.game.Setup;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.replay.Remark;
import terrarium.replay.Replay;
import terrarium.rerun.Rerun;
import terrarium.world.Schema;

/** {@code info FILE}. */
@Command(description = "Describe a replay: its setting, result, faults and private material")
final class InfoCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "FILE", description = "A replay")
  Path file = Path.of("");

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  InfoCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    try (Replay replay = context.open(file)) {
      List<Integer> withNotes =
          IntStream.range(0, replay.header().seats().size())
              .filter(replay::hasNotes)
              .boxed()
              .toList();
      if (json) {
        Map<String, @Nullable Object> result =
            ResultJson.of(
                new Overview(replay.header(), replay.outcome().orElse(null)), file.toString());
        result.put("ticks", replay.outcome().map(Outcome::lastTick).orElse(replay.lastTick()));
        result.put("damage", replay.damage().orElse(null));
        result.put("seatsWithNotes", withNotes);
        result.put("command", CommandText.toRun(replay.header()));
        result.put(
            "remarks",
            remarksOf(replay).stream()
                .map(
                    remark ->
                        new TreeMap<>(
                            Map.of(
                                "tick",
                                remark.tick(),
                                "text",
                                remark.text(),
                                "by",
                                remark.by(),
                                "entity",
                                remark.entity())))
                .toList());
        context.terminal().printJson(result);
      } else {
        context.terminal().print(facts(replay, withNotes), "");
        context.terminal().print("");
        context.terminal().print(seats(replay), "");
        if (!replay.header().remarks().isEmpty()) {
          context.terminal().print("\nRemarks");
          remarksOf(replay)
              .forEach(
                  remark ->
                      context.terminal().print("  " + remark.toString().replace("\n", "\n    ")));
        }
      }
    }
    return Status.OK;
  }

  private static List<Remark> remarksOf(Replay replay) {
    return replay.header().remarks().stream()
        .sorted(Comparator.comparingInt(Remark::tick))
        .toList();
  }

  private TextTable facts(Replay replay, List<Integer> withNotes) throws IOException {
    Header header = replay.header();
    Setup setup = header.setup();
    TextTable facts =
        new TextTable()
            .add("Game", setup.game() + ", rules version " + setup.rulesVersion())
            .add(
                "Parameters",
                setup.settings().values().entrySet().stream()
                    .map(value -> value.getKey() + " " + value.getValue())
                    .collect(joining(", ")))
            .add(
                "Seed", setup.seed() + (setup.secretSeed() ? ", kept secret from the players" : ""))
            .add(
                "Ticks",
                replay
                    .outcome()
                    .map(
                        end ->
                            end.lastTick() + (end.unfinished() ? ", of a match that went on" : ""))
                    .orElse(Math.max(0, replay.lastTick()) + " or more"))
            .add("File", (header.thin() ? "thin, " : "full, ") + ResultText.size(Files.size(file)));
    Header.Parent parent = header.parent();
    if (parent != null) {
      facts.add(
          "Forked from",
          parent.name() + " at tick " + parent.tick() + " (SHA-256 " + parent.sha256() + ")");
    }
    if (header.thin()) {
      Rerun.obstacle(replay, context.games())
          .ifPresent(obstacle -> facts.add("Not playable", obstacle));
    }
    header.hiddenCode().ifPresent(hidden -> facts.add("Hidden", hidden));
    replay.damage().ifPresent(damage -> facts.add("Damage", damage));
    replay
        .outcome()
        .map(Outcome::violation)
        .ifPresent(violation -> facts.add("Violation", violation.toString()));
    List<Integer> withSettings =
        IntStream.range(0, header.seats().size())
            .filter(seat -> !header.seats().get(seat).settings().isEmpty())
            .boxed()
            .toList();
    String material =
        Stream.concat(
                ofSeats("logs, drawings, stack traces or source", withNotes),
                ofSeats("settings", withSettings))
            .collect(joining("; "));
    facts.add("Private", material.isEmpty() ? "nothing" : material);
    return facts.add("Same setting", CommandText.toRun(header));
  }

  private static Stream<String> ofSeats(String material, List<Integer> seats) {
    return seats.isEmpty()
        ? Stream.empty()
        : Stream.of(
            material + " of seat " + seats.stream().map(String::valueOf).collect(joining(", ")));
  }

  private static TextTable seats(Replay replay) {
    TextTable table = new TextTable().add("Seat", "Player", "Score", "Faults", "Refused");
    for (int number = 0; number < replay.header().seats().size(); number++) {
      List<String> row =
          new ArrayList<>(
              List.of(Integer.toString(number), replay.header().seats().get(number).toString()));
      if (replay.outcome().isPresent()) {
        Outcome.SeatOutcome seat = replay.outcome().get().seats().get(number);
        Outcome.FaultAt first = seat.firstFault();
        row.add(Schema.SCORE.format(seat.score()));
        row.add(
            seat.faults()
                + (first == null
                    ? ""
                    : " (first: " + first.cause() + " at tick " + first.tick() + ")"));
        row.add(Long.toString(seat.refused()));
      }
      table.add(row);
    }
    return table;
  }
}
