package terrarium.analysis.sql;

import static terrarium.analysis.sql.Rows.DECIMAL;
import static terrarium.analysis.sql.Rows.FLAG;
import static terrarium.analysis.sql.Rows.INTEGER;
import static terrarium.analysis.sql.Rows.TEXT;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.export.Json;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.world.Schema;
import terrarium.world.Series;

/** The tables that need only a replay's header and summary. */
final class SummaryTables {
  private SummaryTables() {}

  static ReplayTable matches(List<Header> headers, Games games) {
    Columns columns =
        new Columns()
            .with(INTEGER, "tick")
            .with(TEXT, "game")
            .with(INTEGER, "seed", "seats", "faults");
    headers.forEach(
        header ->
            games
                .parametersOf(header.setup())
                .forEach((name, value) -> columns.add(name, typeOf(value))));
    return new ReplayTable(
        "matches",
        columns,
        true,
        (replay, sink) -> {
          Overview overview = Overview.read(replay.file());
          Setup setup = overview.header().setup();
          Outcome outcome = overview.outcome();
          List<@Nullable Object> row =
              columns.row(
                  outcome == null ? null : outcome.lastTick(),
                  setup.game(),
                  setup.seed(),
                  setup.seats(),
                  outcome == null ? null : outcome.faults());
          games.parametersOf(setup).forEach((name, value) -> columns.set(row, name, value));
          sink.accept(row);
        });
  }

  static Map<String, String> parameterTypes(Settings settings) {
    Map<String, String> types = new LinkedHashMap<>(settings.values());
    types.replaceAll((name, value) -> typeOf(value));
    return types;
  }

  private static String typeOf(String value) {
    if (value.matches("-?\\d{1,18}(\\.\\d+)?")) {
      return value.contains(".") ? DECIMAL : INTEGER;
    }
    return value.equals("true") || value.equals("false") ? FLAG : TEXT;
  }

  static ReplayTable seats(Games games) {
    Columns columns =
        new Columns()
            .with(INTEGER, "tick", "seat")
            .with(TEXT, "name", "player")
            .with(INTEGER, "score", "faults")
            .with(TEXT, "first_fault")
            .with(INTEGER, "refused")
            .with(TEXT, "settings")
            .with(DECIMAL, "points")
            .with(TEXT, "version");
    return new ReplayTable(
        "seats",
        columns,
        true,
        (replay, sink) -> {
          Overview overview = Overview.read(replay.file());
          Outcome outcome = overview.outcome();
          Map<Integer, Double> points = ownPoints(replay.file(), overview.header(), games);
          for (int number = 0; outcome != null && number < outcome.seats().size(); number++) {
            Header.SeatLabel label = overview.header().seats().get(number);
            Outcome.SeatOutcome seat = outcome.seats().get(number);
            Outcome.FaultAt first = seat.firstFault();
            sink.accept(
                columns.row(
                    outcome.lastTick(),
                    number,
                    label.name(),
                    label.player(),
                    seat.score(),
                    seat.faults(),
                    first == null ? null : first.cause(),
                    seat.refused(),
                    label.settings().isEmpty() ? null : Json.text(label.settings()),
                    points.get(number),
                    replay.versions().get(label.name())));
          }
        });
  }

  /** In a co-operative game, the end of the first series that has one line for each seat. */
  private static Map<Integer, Double> ownPoints(Path file, Header header, Games games) {
    Map<Integer, Double> points = new HashMap<>();
    if (games.find(header.setup().game()).filter(Game::isCooperative).isEmpty()) {
      return points;
    }
    List<Series> charts = header.schema().series();
    for (int index = 0; index < charts.size() && points.isEmpty(); index++) {
      Series series = charts.get(index);
      if (series.perEntity() && !series.kind().equals(Schema.SEATS.name())) {
        Map<Integer, Long> last = Overview.lastValues(file, index);
        double scale = TickTables.scaleOf(header.schema(), series);
        if (last.size() == header.seats().size()) {
          last.forEach((seat, value) -> points.put(seat, value / scale));
        }
      }
    }
    return points;
  }
}
