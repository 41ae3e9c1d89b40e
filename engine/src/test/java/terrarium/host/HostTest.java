package terrarium.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.files.NoPlayerException;
import terrarium.host.isolation.Isolation;
import terrarium.host.pool.WorkerPool;
import terrarium.match.Entrant;
import terrarium.match.Match;

/** From what a user types to a seat, with players written as students write them. */
class HostTest {
  private static final Games GAMES = Games.installed();
  private static final Game<?, ?> LUNCH = GAMES.named("lunch");

  @TempDir Path folder;

  private Host host() {
    return new Host(
        new WorkerPool(GAMES),
        folder,
        new HostOptions(new TimeOverrides(null, 0.2, false), Isolation.SHARED, null, false),
        warning -> {});
  }

  private void writeBot(String members, String body) throws IOException {
    Files.writeString(
        folder.resolve("Bot.java"),
        "import terrarium.games.lunch.*;\npublic class Bot implements LunchPlayer {\n"
            + members
            + "\npublic LunchAction act(LunchView view) {\n"
            + body
            + "\nreturn null; } }");
  }

  /** Each seat's notes in a match of three ticks. */
  private static List<List<String>> notes(Entrant entrant, long seed) {
    try (Match match =
        Match.start(
            LUNCH,
            Setup.of(LUNCH, Map.of("time", "3", "family", "2"), seed, 1),
            List.of(entrant))) {
      match.finish();
      return IntStream.range(0, 2)
          .mapToObj(
              seat ->
                  match.notebook(seat).drain(3).stream().map(entry -> entry.note().text()).toList())
          .toList();
    }
  }

  private Entrant bot() {
    return host().resolve(LUNCH, PlayerSpec.parse("Bot.java"));
  }

  @Test
  void everySeatOfEveryMatchStartsWithFreshStatics() throws IOException {
    writeBot("static int calls;", "System.out.println(++calls);");
    Entrant bot = bot();
    for (int match = 0; match < 3; match++) {
      assertThat(notes(bot, 1)).containsOnly(List.of("1", "2", "3"));
    }
  }

  @Test
  void ambientRandomnessFollowsTheSeedAndTheSeat() throws IOException {
    writeBot(
        "static java.util.Random random = new java.util.Random();",
        "System.out.println(Math.random() + random.nextInt());");
    Entrant bot = bot();
    assertThat(notes(bot, 1))
        .isEqualTo(notes(bot, 1))
        .isNotEqualTo(notes(bot, 2))
        .doesNotHaveDuplicates();
  }

  @Test
  void aLoopOrAnExitEndsOnlyItsOwnSeat() throws IOException {
    writeBot("", "if (view.seat() == 0) { while (Math.abs(1) > 0) {} } else { System.exit(4); }");
    List<List<String>> notes = notes(bot(), 1);
    assertThat(notes.get(0))
        .singleElement()
        .asString()
        .contains("no answer in 0.2 s", "Bot.java:5");
    assertThat(notes.get(1)).singleElement().asString().contains("exit(4)");
  }

  @Test
  void aCompileErrorGivesItsFileAndLine() throws IOException {
    writeBot("", "int x = ;");
    assertThatThrownBy(this::bot)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Bot.java:5");
  }

  @Test
  void aFolderWithNoPlayerSaysSo() {
    assertThatThrownBy(() -> host().resolve(LUNCH, PlayerSpec.parse(".")))
        .isInstanceOf(NoPlayerException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "team/Player.java,team",
    "a/Smart.java,Smart",
    "exec:python3 ann/main.py,ann",
    "exec:node my.bot.js,my_bot"
  })
  void aSeatIsNamedAfterItsFileOrElseItsFolder(String player, String name) {
    assertThat(Host.usualName(player)).isEqualTo(name);
  }
}
