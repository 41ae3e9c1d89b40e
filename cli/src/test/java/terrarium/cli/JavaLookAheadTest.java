package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.ReplayFolder;
import tools.jackson.databind.JsonNode;

/** Java players, from source, that look ahead. */
@Timeout(120)
class JavaLookAheadTest {
  /** Takes out its cookie at tick 20, logs when it expects to lose it, and eats until it does. */
  private static final String SEER =
      """
      import terrarium.games.lunch.*;
      import terrarium.player.*;

      public class Seer implements LunchPlayer {
        Seat seat;
        LunchView last;

        public void start(Seat seat) { this.seat = seat; }

        public LunchAction act(LunchView view) {
          LunchView previous = last;
          last = view;
          if (view.tick() != 20) return view.me().food() == null ? null : LunchAction.EAT;
          Simulation<LunchView, LunchAction> future = view.simulate(previous, seat.random().nextLong()).copy();
          future.step(LunchAction.takeOut(Item.COOKIE));
          while (!future.isOver() && seat.timeLeft() > 0) {
            future.step(future.view().me().food() == null ? null : LunchAction.EAT);
            for (SimulatedEvent event : future.events())
              if (event.kind().equals("monkey_theft") && event.number("person") == view.seat())
                System.out.println(event.tick());
          }
          return LunchAction.takeOut(Item.COOKIE);
        }
      }
      """;

  @TempDir Path folder;

  private Path seer() throws IOException {
    return Files.writeString(
        Files.createDirectories(folder.resolve("seer")).resolve("Seer.java"), SEER);
  }

  @Test
  void aPersonAmongThirtyMonkeysForeseesTheTheftsTickOnNineSeedsInTen() throws IOException {
    Games games = Games.installed();
    Game<?, ?> lunch = games.named("lunch");
    List<Entrant> players = new Host(games).resolveAll(lunch, List.of(seer().toString()));
    int seeds = 200;
    int foreseen = 0;
    for (int seed = 1; seed <= seeds; seed++) {
      Setup setup = Setup.of(lunch, Map.of("family", "1", "monkeys", "30", "time", "90"), seed, 1);
      try (Match match = Match.start(lunch, setup, players)) {
        while (!match.isOver() && !hasTheft(match)) {
          match.advance();
        }
        int theft = match.world().tick();
        if (hasTheft(match)
            && match.notebook(0).drain(theft).stream()
                .anyMatch(log -> Math.abs(Integer.parseInt(log.note().text()) - theft) <= 1)) {
          foreseen++;
        }
      }
    }
    assertThat(foreseen).isGreaterThanOrEqualTo(seeds * 9 / 10);
  }

  private static boolean hasTheft(Match match) {
    return match.world().events().stream()
        .anyMatch(event -> event.kind().name().equals("monkey_theft"));
  }

  @Tag("slow")
  @Test
  void aPlayerThatLooksAheadIsPlainAndPlaysAlikeAtEveryLevel() throws IOException {
    Run.need("bwrap");
    assertThat(Run.of("check-player lunch %s --json", seer()).json().findValue("plain").asBoolean())
        .isTrue();
    assertThat(Stream.of("shared", "process", "sandbox").map(level -> notesAt(level, "seer", 90)))
        .allMatch(notes -> notes.matches("20 LOG \\d+\\[]"))
        .satisfies(all -> assertThat(Set.copyOf(all)).hasSize(1));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "shared,",
    "process,",
    "sandbox,",
    "sandbox, java.io.File notPlain = new java.io.File(\"x\");"
  })
  void lookAheadIsPaidFromTheTimeLeft(String level, String member) throws IOException {
    Run.need("bwrap");
    Players.java(
        Files.createDirectory(folder.resolve("spender")),
        """
        seat.log("" + Math.round(seat.timeLeft() / 10));
        double enough = seat.timeLeft() - 0.2;
        while (seat.timeLeft() > enough) view.simulate(null, 1).step();
        """,
        member == null ? "" : member);
    assertThat(notesAt(level, "spender", 1)).isEqualTo("1 LOG 6[]");
  }

  /** Plays in a tournament, since only there does a plain player share the sandboxed worker. */
  private String notesAt(String level, String player, int ticks) {
    Path file = folder.resolve("t.yaml");
    Uncheck.run(
        () ->
            Files.writeString(
                file,
                "{game: lunch, players: [./%s], params: {time: %d, family: 1}, seeds: [1]}"
                    .formatted(player, ticks)));
    Run.of("tournament %s -o %s -j 1 --isolation %s", file, folder.resolve(level), level)
        .succeeded();
    return Players.notesOf(ReplayFolder.list(folder.resolve(level)).get(0), 0);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true) future.step();",
        "java.util.stream.Stream.iterate(future, terrarium.player.Simulation::copy).forEach(terrarium.player.Simulation::step);"
      })
  void aPlayerThatLooksAheadForEverIsStopped(String loop) throws IOException {
    Path player =
        Players.java(
            folder, "var future = view.simulate(null, 1); if (at(view, 2)) { " + loop + " }", "");
    JsonNode seat =
        Run.of(
                "run lunch -T 3 -f 1 -p %s --hang-after 0.5 --json -o %s",
                player, folder.resolve("r"))
            .json()
            .at("/seats/0");
    assertThat(seat.at("/firstFault/cause").asString()).isEqualTo("hang");
  }

  @Test
  void withNoBankTheTimeLeftIsInfinite() throws IOException {
    Path player = Players.java(folder, "seat.log(\"\" + seat.timeLeft());", "");
    Run.of("run lunch -T 1 -f 1 -p %s --no-timeout -o %s", player, folder.resolve("r")).succeeded();
    assertThat(Players.notesOf(folder.resolve("r"), 0)).isEqualTo("1 LOG Infinity[]");
  }
}
