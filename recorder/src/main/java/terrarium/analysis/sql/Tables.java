package terrarium.analysis.sql;

import static terrarium.analysis.sql.Rows.INTEGER;
import static terrarium.analysis.sql.Rows.TEXT;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.export.Json;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.rerun.Rerun;
import terrarium.world.Event;
import terrarium.world.Table;
import terrarium.world.World;

/** The tables that replays make. */
public final class Tables {
  public static final List<String> NAMES = List.of("matches", "seats", "events");

  private final Path folder;
  private final Games games;
  private final Consumer<String> warnings;
  private final Map<Path, Overview> overviews = new LinkedHashMap<>();

  /**
   * A file that cannot be read is warned of, and left out. Paths in the tables are from the folder.
   */
  Tables(Path folder, List<Path> files, Games games, Consumer<String> warnings) {
    this.folder = folder;
    this.games = games;
    this.warnings = warnings;
    files.forEach(file -> orWarn(() -> overviews.put(file, Overview.read(file))));
  }

  /** A row for each entity at every so many ticks, and at the last. */
  public static Rows entities(Replay replay, Games games, int every) {
    Playback playback = Rerun.playback(replay, games);
    World world = playback.world();
    Columns columns = new Columns("tick", INTEGER, "kind", TEXT, "id", INTEGER);
    world.entities().forEach(table -> table.kind().fields().forEach(columns::add));
    return columns.of(
        sink -> {
          while (playback.next()) {
            for (Table table :
                world.tick() % every == 0 || world.tick() == replay.lastTick()
                    ? world.entities()
                    : List.<Table>of()) {
              IntStream.range(0, table.idLimit())
                  .filter(table::has)
                  .forEach(
                      id -> {
                        List<@Nullable Object> row =
                            columns.row(world.tick(), table.kind().name(), id);
                        table
                            .kind()
                            .fields()
                            .forEach(
                                field -> columns.set(row, field.name(), table.value(field, id)));
                        sink.accept(row);
                      });
            }
          }
        });
  }

  Rows named(String name) {
    return switch (name) {
      case "matches" -> matches();
      case "seats" -> seats();
      default -> events();
    };
  }

  private Rows matches() {
    Columns columns =
        new Columns(
            "replay", TEXT, "tick", INTEGER, "game", TEXT, "seed", INTEGER, "seats", INTEGER,
            "faults", INTEGER);
    overviews
        .values()
        .forEach(
            overview ->
                overview
                    .header()
                    .setup()
                    .settings()
                    .values()
                    .forEach((name, value) -> columns.add(name, typeOf(value))));
    return columns.of(
        sink ->
            overviews.forEach(
                (file, overview) -> {
                  Setup setup = overview.header().setup();
                  Outcome outcome = overview.outcome();
                  List<@Nullable Object> row =
                      columns.row(
                          nameOf(file),
                          outcome == null ? null : outcome.lastTick(),
                          setup.game(),
                          setup.seed(),
                          setup.seats(),
                          outcome == null ? null : outcome.faults());
                  setup.settings().values().forEach((name, value) -> columns.set(row, name, value));
                  sink.accept(row);
                }));
  }

  private static String typeOf(String value) {
    return value.matches("-?\\d{1,18}")
        ? INTEGER
        : value.matches("-?\\d{1,18}\\.\\d+")
            ? Rows.DECIMAL
            : value.matches("true|false") ? Rows.FLAG : TEXT;
  }

  private Rows seats() {
    Columns columns =
        new Columns(
            "replay",
            TEXT,
            "tick",
            INTEGER,
            "seat",
            INTEGER,
            "name",
            TEXT,
            "player",
            TEXT,
            "score",
            INTEGER,
            "faults",
            INTEGER,
            "first_fault",
            TEXT,
            "refused",
            INTEGER,
            "settings",
            TEXT);
    return columns.of(
        sink ->
            overviews.forEach(
                (file, overview) -> {
                  Outcome outcome = overview.outcome();
                  for (int number = 0;
                      outcome != null && number < outcome.seats().size();
                      number++) {
                    Header.SeatLabel label = overview.header().seats().get(number);
                    Outcome.SeatOutcome seat = outcome.seats().get(number);
                    Outcome.FaultAt first = seat.firstFault();
                    sink.accept(
                        columns.row(
                            nameOf(file),
                            outcome.lastTick(),
                            number,
                            label.name(),
                            label.player(),
                            seat.score(),
                            seat.faults(),
                            first == null ? null : first.cause(),
                            seat.refused(),
                            label.settings().isEmpty() ? null : Json.text(label.settings())));
                  }
                }));
  }

  private Rows events() {
    Columns columns = new Columns("replay", TEXT, "tick", INTEGER, "kind", TEXT);
    overviews.values().stream()
        .flatMap(overview -> overview.header().schema().events().stream())
        .distinct()
        .forEach(kind -> kind.fields().forEach(columns::add));
    return columns.of(
        sink ->
            overviews
                .keySet()
                .forEach(
                    file ->
                        orWarn(
                            () -> {
                              try (Replay replay = Replay.open(file)) {
                                replay
                                    .damage()
                                    .ifPresent(damage -> warnings.accept(file + " is " + damage));
                                for (Playback playback = Rerun.playback(replay, games);
                                    playback.next(); ) {
                                  for (Event event : playback.world().events()) {
                                    List<@Nullable Object> row =
                                        columns.row(
                                            nameOf(file),
                                            playback.world().tick(),
                                            event.kind().name());
                                    event
                                        .kind()
                                        .fields()
                                        .forEach(
                                            field ->
                                                columns.set(row, field.name(), event.value(field)));
                                    sink.accept(row);
                                  }
                                }
                              }
                            })));
  }

  private String nameOf(Path file) {
    return folder.toAbsolutePath().relativize(file.toAbsolutePath()).toString();
  }

  private void orWarn(Runnable step) {
    try {
      step.run();
    } catch (InputException e) {
      warnings.accept("left out " + e.getMessage());
    }
  }
}
