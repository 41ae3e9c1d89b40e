package terrarium.export;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.replay.Remark;
import terrarium.replay.Replay;
import terrarium.rerun.Rerun;
import terrarium.world.Schema;

/** What {@code info} says of a replay. The components are its JSON. */
public record ReplayInfo(
    @JsonUnwrapped ResultJson result,
    @Nullable String damage,
    List<Integer> seatsWithNotes,
    String command,
    List<ListedRemark> remarks) {

  record ListedRemark(String by, String entity, String text, int tick) {
    static ListedRemark of(Remark remark) {
      return new ListedRemark(remark.by(), remark.entity(), remark.text(), remark.tick());
    }
  }

  public static ReplayInfo of(Replay replay, String name) {
    Overview overview = new Overview(replay.header(), replay.outcome().orElse(null));
    return new ReplayInfo(
        ResultJson.of(overview, name, replay.lastTick()),
        replay.damage().orElse(null),
        seatsWithNotes(replay),
        CommandText.toRun(replay.header()),
        remarksOf(replay).stream().map(ListedRemark::of).toList());
  }

  /** The same for people, with the file's size in words. */
  public static List<String> lines(Replay replay, Games games, String size) {
    List<String> lines = new ArrayList<>(facts(replay, games, size).lines());
    lines.add("");
    lines.addAll(seats(replay).lines());
    if (!replay.header().remarks().isEmpty()) {
      lines.add("\nRemarks");
      remarksOf(replay)
          .forEach(remark -> lines.add("  " + remark.toString().replace("\n", "\n    ")));
    }
    return lines;
  }

  private static List<Integer> seatsWithNotes(Replay replay) {
    return IntStream.range(0, replay.header().seats().size())
        .filter(replay::hasNotes)
        .boxed()
        .toList();
  }

  private static List<Remark> remarksOf(Replay replay) {
    return replay.header().remarks().stream()
        .sorted(Comparator.comparingInt(Remark::tick))
        .toList();
  }

  private static TextTable facts(Replay replay, Games games, String size) {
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
            .add("File", (header.thin() ? "thin, " : "full, ") + size);
    Header.Parent parent = header.parent();
    if (parent != null) {
      facts.add(
          "Forked from",
          parent.name() + " at tick " + parent.tick() + " (SHA-256 " + parent.sha256() + ")");
    }
    if (header.thin()) {
      Rerun.obstacle(replay, games).ifPresent(obstacle -> facts.add("Not playable", obstacle));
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
    List<Integer> withLabels =
        IntStream.range(0, header.seats().size())
            .filter(
                seat ->
                    !Privacy.keeping(List.of())
                        .labelOf(header.seats().get(seat))
                        .player()
                        .equals(header.seats().get(seat).player()))
            .boxed()
            .toList();
    List<Integer> withCode =
        Privacy.keeping(List.of()).privateCodeIn(header).stream()
            .filter(
                seat ->
                    games.find(setup.game()).map(Game::actionsAreCode).orElse(true)
                        && !header.hiddenActions().contains(seat))
            .sorted()
            .toList();
    String material =
        Stream.of(
                ofSeats("logs, drawings, stack traces or source", seatsWithNotes(replay)),
                ofSeats("settings", withSettings),
                ofSeats("the path or command line", withLabels),
                ofSeats(
                    games.find(setup.game()).isPresent() ? "the code" : "perhaps the code",
                    withCode))
            .flatMap(found -> found)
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
