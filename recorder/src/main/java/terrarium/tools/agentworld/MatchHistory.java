package terrarium.tools.agentworld;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import terrarium.export.TextTable;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFormat;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.world.Field;
import terrarium.world.Table;
import terrarium.world.World;

/** Tells an AgentWorld match in words, turn by turn. */
final class MatchHistory {
  static final OutputFormat FORMAT = OutputFormat.matching("a match's history", "agent \\d+ ");

  private MatchHistory() {}

  /** Best first. */
  static List<String> scores(Replay replay) {
    List<Outcome.SeatOutcome> seats = replay.outcome().orElseThrow().seats();
    TextTable table = new TextTable();
    IntStream.range(0, seats.size())
        .boxed()
        .sorted(Comparator.comparing(seat -> -requireNonNull(seats.get(seat).score())))
        .forEach(
            seat ->
                table.add(
                    "agent " + seat,
                    replay.header().seats().get(seat).name(),
                    String.valueOf(seats.get(seat).score()),
                    seats.get(seat).faults() == 0 ? "" : seats.get(seat).faults() + " faults"));
    return table.lines();
  }

  static void write(Replay replay, OutputStream out) throws IOException {
    writeLines(scores(replay), out);
    for (Playback playback = replay.stored(); playback.next(); ) {
      World world = playback.world();
      Table agents = world.table("agent");
      TextTable turn = new TextTable();
      IntStream.range(0, agents.idLimit())
          .filter(agents::has)
          .forEach(
              agent ->
                  turn.add(
                      "  agent " + agent,
                      replay.header().seats().get(agent).name(),
                      world.tick() == 0
                          ? ""
                          : world.actions().has(agent)
                              ? value(world.actions(), "type", agent)
                                  .toUpperCase(Locale.ROOT)
                                  .replace('_', '-')
                              : "STAY",
                      "at (" + value(agents, "x", agent) + ", " + value(agents, "y", agent) + ")",
                      "facing " + value(agents, "facing", agent),
                      "energy " + value(agents, "energy", agent)));
      writeLines(List.of("", world.tick() == 0 ? "Start" : "Turn " + world.tick()), out);
      writeLines(turn.lines(), out);
      writeLines(world.events().stream().map(event -> "  " + event).toList(), out);
    }
  }

  private static String value(Table table, String name, int id) {
    Field field = table.kind().field(name);
    return field.format(table.value(field, id));
  }

  private static void writeLines(List<String> lines, OutputStream out) throws IOException {
    for (String line : lines) {
      out.write((line + "\n").getBytes(UTF_8));
    }
  }
}
