package terrarium.rerun;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static terrarium.samples.Matches.GAMES;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.check.Moment;
import terrarium.check.Trials;
import terrarium.export.DecisionText;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.Point;
import terrarium.host.files.ScratchFolder;
import terrarium.host.process.Protocol;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.match.Fault;
import terrarium.match.Match;
import terrarium.player.Seat;
import terrarium.progress.Progress;
import terrarium.replay.Replay;
import terrarium.samples.Matches;
import terrarium.world.FaultCause;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DecisionsTest {
  private static final JsonMapper JSON = new JsonMapper();

  /** A millimetre in Lunch and a micrometre in Slather, which is their grids' step. */
  private static final double ROUNDING = 0.00101;

  private record Exchange(int seat, String view, Object action) {}

  /** Writes down what a player gets and sends. Now and then it fails, and once perhaps for good. */
  private static Entrant spiedOn(Entrant entrant, List<Exchange> log, int failingOneIn) {
    return new Entrant(
        entrant.name(),
        entrant.player(),
        Entrant.Origin.SUPPLIED,
        new Entrant.Launcher() {
          @Override
          public boolean mayRemember() {
            return true;
          }

          @Override
          public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
            Controller<V, A> player = entrant.launcher().launch(game, setup, seat);
            Random luck = new Random(setup.seed() * 31 + seat.number());
            return new Controller<>() {
              @Override
              public void start() throws Fault {
                player.start();
              }

              @Override
              public A decide(V view) throws Fault {
                boolean fails = failingOneIn > 0 && luck.nextInt(failingOneIn) == 0;
                // Where a seat has many actors, a replay cannot tell which of its failures was
                // fatal.
                boolean isFatal = fails && (game.forbidsMemory() || luck.nextInt(4) == 0);
                A action = fails ? null : player.decide(view);
                log.add(new Exchange(seat.number(), Protocol.json(view), action));
                if (fails) {
                  throw new Fault(isFatal ? FaultCause.EXIT : FaultCause.EXCEPTION, "on purpose");
                }
                return action;
              }

              @Override
              public void close() {
                player.close();
              }
            };
          }
        });
  }

  @Provide
  Arbitrary<String> games() {
    return Arbitraries.of(
        "lunch time=80", "slather max-turns=40", "agentworld", "garden turns=3", "ants rounds=3");
  }

  @Property(tries = 25, seed = "1")
  void whatIsExportedIsWhatThePlayersGotAndSent(
      @ForAll("games") String setting,
      @ForAll @IntRange(max = 9999) int seed,
      @ForAll @IntRange(max = 2) int failing,
      @ForAll boolean thin)
      throws IOException {
    String[] words = (setting + " ").split(" ", 2);
    String players = words[0].equals("garden") ? "random" : "random,champion";
    List<Exchange> log = new ArrayList<>();
    try (ScratchFolder scratch = ScratchFolder.create();
        Match plain = Matches.start(words[0], players, seed, words[1])) {
      List<Entrant> spied =
          plain.entrants().stream().map(entrant -> spiedOn(entrant, log, failing * 15)).toList();
      Path file =
          Matches.record(
              Match.start(plain.game(), plain.setup(), spied), thin, scratch.path().resolve("a"));
      List<JsonNode> exported = exported(file);
      assertThat(log).isNotEmpty();
      for (int number = 0; number < spied.size(); number++) {
        int seat = number;
        List<Exchange> real = log.stream().filter(one -> one.seat() == seat).toList();
        List<JsonNode> told =
            exported.stream().filter(one -> one.get("seat").asInt() == seat).toList();
        assertThat(told).hasSameSizeAs(real);
        for (int i = 0; i < real.size(); i++) {
          assertThat(told.get(i).get("view")).isEqualTo(JSON.readTree(real.get(i).view()));
          assertClose(
              told.get(i).get("action"), JSON.readTree(Protocol.actionJson(real.get(i).action())));
        }
      }
    }
  }

  private static void assertClose(JsonNode stored, JsonNode sent) {
    if (sent.isNumber()) {
      assertThat(stored.asDouble()).isCloseTo(sent.asDouble(), within(ROUNDING));
    } else if (sent.has("dx")) {
      double length = Math.max(1, Math.hypot(sent.get("dx").asDouble(), sent.get("dy").asDouble()));
      for (String axis : List.of("dx", "dy")) {
        assertClose(stored.get(axis), JSON.valueToTree(sent.get(axis).asDouble() / length));
      }
    } else if (sent.isContainer()) {
      assertThat(stored).as("%s for %s", stored, sent).hasSameSizeAs(sent);
      sent.propertyNames().forEach(name -> assertClose(stored.get(name), sent.get(name)));
      for (int i = 0; sent.isArray() && i < sent.size(); i++) {
        assertClose(stored.get(i), sent.get(i));
      }
    } else {
      assertThat(stored).isEqualTo(sent);
    }
  }

  private static List<JsonNode> exported(Path file) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    DecisionText.writeAll(List.of(file), Replay::open, null, GAMES, out, new Progress().follow(""));
    return out.toString(UTF_8).lines().map(JSON::readTree).toList();
  }

  @Test
  void aForkHasItsNewcomersBrainAndNoDecisionOfASeatThatOnlyRepeats(@TempDir Path folder)
      throws IOException {
    Recordings files = new Recordings(folder);
    Path ants = files.fork(files.full("ants", "random", "rounds=9"), 4, "1=forager");
    assertThat(exported(ants))
        .map(decision -> decision.get("tick") + " " + decision.get("seat"))
        .containsExactly("1 0", "1 1", "5 1");
    Path lunch = files.fork(files.supplied("lunch", "cautious", "time=3 family=2"), 1, "1=idle");
    assertThat(exported(lunch))
        .map(decision -> decision.get("tick") + " " + decision.get("seat"))
        .containsExactly("1 0", "1 1", "2 1", "3 1");
  }

  /** Its answer depends on its stream, and on all that it has seen. */
  private static final class Wanderer implements LunchPlayer {
    private Seat seat;
    private double sum;

    @Override
    public void start(Seat seat) {
      this.seat = seat;
    }

    @Override
    public LunchAction act(LunchView view) {
      sum += view.monkeys().get(0).position().x() + seat.setting("step", 0);
      if (view.tick() == 5) {
        throw new IllegalStateException("five");
      }
      return LunchAction.moveTo(new Point(Math.round(sum), seat.random().nextInt(50)));
    }
  }

  @Test
  void aPlayerPutIntoAMomentHasItsMemoryItsStreamAndItsSettings(@TempDir Path folder)
      throws IOException {
    Game<?, ?> lunch = GAMES.named("lunch");
    Entrant me = Entrant.of("me", Wanderer::new).withSettings(Map.of("step", "3"));
    Path file =
        Matches.record(
            Match.start(lunch, Setup.of(lunch, Map.of("time", "30"), 7, 1), List.of(me)),
            false,
            folder.resolve("a.replay.zst"));
    Moment moment = Trials.moment(file, 20, 2);
    LunchView view = moment.view();
    assertThat(List.of(view.tick(), view.seat())).containsExactly(20, 2);
    LunchAction recorded = moment.action();
    assertThat(recorded.type()).isEqualTo(LunchAction.Type.MOVE);
    assertThat(moment.ask(Wanderer::new)).isEqualTo(recorded);
    assertThat(moment.<LunchAction>ask("idle")).isNotEqualTo(recorded);
    assertThatThrownBy(() -> Trials.moment(file, 5, 0).ask(Wanderer::new))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("tick 5")
        .hasMessageContaining("five");
    assertThatThrownBy(() -> Trials.moment(file, 0, 0)).hasMessageContaining("ticks 1 to 30");
    assertThatThrownBy(() -> Trials.moment(file, 1, 4)).hasMessageContaining("no seat 4");
  }
}
