package terrarium.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.process.Protocol;
import terrarium.progress.Stage;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.rerun.Decision;
import terrarium.rerun.Decisions;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Decisions as {@code show --as} and {@code export --format decisions} print them. */
public final class DecisionText {
  private DecisionText() {}

  /** The one seat that a word names. */
  public static int seatCalled(String word, Replay replay) {
    List<Integer> seats = replay.header().seatsCalled(word);
    if (seats.size() != 1) {
      throw new InputException(
          replay.path()
              + ": "
              + (seats.isEmpty()
                  ? replay.header().lacksSeat(word)
                  : word + " has several seats; give one of the numbers " + seats));
    }
    return seats.get(0);
  }

  /** For people, with a line for each part of the view. */
  public static List<String> lines(Decision decision, Replay replay) {
    TextTable view = new TextTable();
    JsonNode tree = JsonMapper.shared().readTree(Protocol.json(decision.view()));
    tree.properties().forEach(part -> view.add("  " + part.getKey(), part.getValue().toString()));
    List<String> lines = new ArrayList<>();
    lines.add(
        "To decide tick %d%s, seat %d (%s) was shown"
            .formatted(
                decision.tick(),
                decision.actor() == decision.seat() ? "" : " for actor " + decision.actor(),
                decision.seat(),
                replay.header().holderByTick(decision.seat()).apply(decision.tick())));
    lines.addAll(tree.isObject() ? view.lines() : List.of("  " + tree));
    lines.add(
        decision.fault() != null
            ? "and had a fault: "
                + decision.fault().name().toLowerCase(Locale.ROOT).replace('_', ' ')
            : decision.action() == null
                ? "and gave no answer"
                : "and answered " + Protocol.actionJson(decision.action()));
    return lines;
  }

  /**
   * Writes every decision of some replays, one JSON object a line.
   *
   * @param seat a name or number, or null for all
   * @throws InputException if no replay has that seat
   */
  public static void writeAll(
      List<Path> files,
      Function<Path, Replay> opener,
      @Nullable String seat,
      Games games,
      OutputStream out,
      Stage stage) {
    boolean found = false;
    for (Path file : files) {
      try (Replay replay = opener.apply(file)) {
        List<Integer> seats =
            seat == null
                ? IntStream.range(0, replay.header().seats().size()).boxed().toList()
                : replay.header().seatsCalled(seat);
        if (!seats.isEmpty()) {
          found = true;
          new Decisions(replay, games)
              .read(seats, Integer.MAX_VALUE, decision -> write(decision, file, out));
        }
      }
      stage.step();
    }
    if (seat != null && !found) {
      throw new InputException(
          files.get(0) + ": " + Overview.read(files.get(0)).header().lacksSeat(seat));
    }
  }

  private static void write(Decision decision, Path file, OutputStream out) {
    try {
      if (decision.wasMade()) {
        out.write((decision.json(file.toString()) + "\n").getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
