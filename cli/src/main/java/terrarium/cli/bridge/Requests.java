package terrarium.cli.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.sql.FolderTables;
import terrarium.check.Moment;
import terrarium.cli.Main;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.game.Games;
import terrarium.game.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Carries out Python's requests, and ends each with a command's status and words. */
final class Requests {
  private static final int ROWS_AT_ONCE = 20_000;
  private static final JsonMapper JSON = JsonMapper.shared();

  /** By their jars and those files' times, so that a game which is built again is loaded again. */
  private final Map<List<String>, Games> loaded = new ConcurrentHashMap<>();

  void serve(Caller caller) {
    try {
      String line = caller.readLine();
      ByteArrayOutputStream printed = new ByteArrayOutputStream();
      int status = statusOf(line, caller, caller.terminal(printed));
      if (printed.size() > 0) {
        caller.send("printed", Map.of("text", printed.toString(UTF_8)));
      }
      caller.send("done", Map.of("status", status));
    } catch (Caller.Gone ignored) {
      // As after Ctrl-C, or a reset in the middle of a match.
    }
  }

  private int statusOf(String line, Caller caller, Terminal terminal) {
    try {
      return Main.statusOf(() -> carryOut(parsed(line), caller, terminal), terminal);
    } catch (Caller.Gone e) {
      throw e;
    } catch (RuntimeException | Error e) {
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      terminal.error(trace.toString());
      return Status.BAD_INPUT;
    }
  }

  private static Request parsed(String line) {
    try {
      return JSON.readValue(line, Request.class);
    } catch (JacksonException e) {
      throw new InputException("an argument is of the wrong type: " + e.getMessage(), e);
    }
  }

  private int carryOut(Request request, Caller caller, Terminal terminal) throws IOException {
    if (request instanceof Request.Command command) {
      caller.watch(() -> {});
      return Main.run(
          terminal,
          Stream.concat(
                  command.words().stream(),
                  command.gamePath().stream().map(jar -> "--game-path=" + jar))
              .toArray(String[]::new));
    }
    Games games =
        loaded.computeIfAbsent(
            request.gamePath().stream()
                .map(jar -> jar + " " + new File(jar).lastModified())
                .toList(),
            key -> Games.including(request.gamePath().stream().map(Path::of).toList()));
    if (request instanceof Request.Query query) {
      answer(query, games, caller, terminal);
    } else if (request instanceof Request.Ask ask) {
      ask(ask, games, caller);
    } else {
      new CallersMatch((Request.Play) request, games, caller).play(terminal);
    }
    return Status.OK;
  }

  private static void answer(Request.Query query, Games games, Caller caller, Terminal terminal)
      throws IOException {
    try (FolderTables tables =
        new FolderTables(Path.of(query.file()), games, terminal::warn, terminal.progress())) {
      caller.watch(tables::cancel);
      tables.query(
          query.sql(),
          rows -> {
            List<List<@Nullable Object>> waiting = new ArrayList<>();
            Runnable send =
                () -> {
                  caller.send("rows", Map.of("columns", rows.columns(), "rows", waiting));
                  waiting.clear();
                };
            rows.source()
                .accept(
                    row -> {
                      if (waiting.size() == ROWS_AT_ONCE) {
                        send.run();
                      }
                      waiting.add(row);
                    });
            send.run();
          });
    }
  }

  private static void ask(Request.Ask ask, Games games, Caller caller) {
    try {
      Moment.of(Path.of(ask.file()), ask.tick(), ask.seat(), games)
          .forActor(ask.actor())
          .answerOf(game -> new CallersSeats(caller, false).entrant("function"));
    } catch (AssertionError fault) {
      throw new InputException(String.valueOf(fault.getMessage()), fault);
    }
  }
}
