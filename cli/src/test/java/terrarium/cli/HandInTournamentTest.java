package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.cli.HandIns.PYTHON;
import static terrarium.cli.HandIns.java;
import static terrarium.cli.HandIns.tarGz;
import static terrarium.cli.HandIns.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A course's twelve hand-ins, each packed in its own way. */
class HandInTournamentTest {
  private static final String ROLLS = "dice.Dice.roll() == 4";
  private static final String HAS_DATA = "getClass().getResourceAsStream(\"data.txt\") != null";

  @TempDir Path folder;

  @Tag("slow")
  @Test
  void tenPlayAndTheTwoBrokenOnesAreListedWithFileLineAndCause() throws IOException {
    playAndCheck("shared");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"process", "sandbox"})
  void theyPlayAsWellWhenKeptApart(String isolation) throws IOException {
    Run.need("bwrap");
    playAndCheck(isolation);
  }

  private void playAndCheck(String isolation) throws IOException {
    Run.need("python3");
    byte[] dice = HandIns.library(folder.resolve("library"));
    handInArchives(dice);
    handInFolders(dice);
    Path file =
        Files.writeString(
            folder.resolve("course.yaml"),
            "{game: lunch, players: [handins/*], lineups: solo, params: {time: 3, family: 1}, seeds: 1}");
    Path out = folder.resolve("out");
    Run run =
        Run.of("tournament %s -o %s -j 1 --skip-broken --isolation %s", file, out, isolation)
            .succeeded();
    assertThat(run.err())
        .contains(
            "python/start.py as the Python player's entry",
            "stray copy",
            "left out handins/maven.zip");

    JsonNode standings = Run.of("standings %s --json", out).json();
    assertThat(standings.get("players"))
        .allMatch(player -> player.get("games").asInt() == 1 && player.get("faults").asInt() == 0)
        .extracting(player -> player.get("name").asString())
        .containsExactlyInAnyOrder(
            "mac_team",
            "tarred",
            "gradle",
            "script",
            "python",
            "maven",
            "eclipse",
            "intellij",
            "g1",
            "g2");
    assertThat(standings.get("skipped")).hasSize(2);
    assertThat(Run.of("standings %s", out).out())
        .contains(
            "handins/typo.zip/final/Bot.java:4: error: illegal start of expression",
            "handins/colon.tgz/bot/plan.py:2: SyntaxError: ");
    assertThat(Files.readString(out.resolve("plan.json")))
        .doesNotContain(folder.toString(), "unpacked");
  }

  private void handInArchives(byte[] dice) throws IOException {
    HandIns.folder(
        folder.resolve("handins"),
        "mac team.zip",
        zip(
            "\u00c9quipe 1/final version/Bot.java", java("", "Bot", "true"),
            "\u00c9quipe 1/final version/Bot.java~", "old",
            "\u00c9quipe 1/.DS_Store", "",
            "__MACOSX/\u00c9quipe 1/final version/._Bot.java", "\0"),
        "tarred.tar.gz",
        tarGz(
            "./bot/main.py", "assert open('data.txt').read() == 'seen'\n" + PYTHON,
            "./bot/real.txt", "seen",
            "./bot/data.txt -> real.txt", ""),
        "gradle.zip",
        zip(
            "README.md", "",
            "bot\\build.gradle", "dependencies { implementation 'org.dice:dice:1' }",
            "bot\\libs\\dice-1.jar", dice,
            "bot\\src\\main\\java\\team\\Bot.java", java("team", "Bot", ROLLS + " && " + HAS_DATA),
            "bot\\src\\main\\resources\\team\\data.txt", ""),
        "maven.zip",
        zip("as/downloaded", ""),
        "typo.zip",
        zip("final/Bot.java", java("", "Bot", "1 + ")),
        "colon.tgz",
        tarGz("bot/main.py", "import plan\n" + PYTHON, "bot/plan.py", "\ndef choose()\n  pass\n"));
  }

  private void handInFolders(byte[] dice) throws IOException {
    HandIns.folder(
        folder.resolve("handins"),
        "script.py",
        PYTHON,
        "python/start.py",
        "if __name__ == '__main__': import loop",
        "python/start (1).py",
        "import loop, old",
        "python/loop.py",
        PYTHON,
        "python/sketch.py",
        "",
        "maven/pom.xml",
        "<project/>",
        "maven/lib/dice.jar",
        dice,
        "maven/src/main/java/module-info.java",
        "module bot {}",
        "maven/src/main/java/org/team/Bot.java",
        java("org.team", "Bot", ROLLS + " && " + HAS_DATA),
        "maven/src/main/resources/org/team/data.txt",
        "",
        "maven/src/test/java/org/team/Fake.java",
        java("org.team", "Fake", "false"),
        "eclipse/.classpath",
        "<classpathentry kind=\"lib\" path=\"dice.jar\"/>",
        "eclipse/dice.jar",
        dice,
        "eclipse/bin/Bot.class",
        "stale",
        "eclipse/src/Bot.java",
        java("edu.course", "Bot", ROLLS + " && " + HAS_DATA),
        "eclipse/src/data.txt",
        "",
        "intellij/bot.iml",
        "<module/>",
        "intellij/src/MyPlayer.java",
        java("", "MyPlayer", HAS_DATA),
        "intellij/src/MyPlayer (1).java",
        java("", "MyPlayer", "false"),
        "intellij/resources/data.txt",
        "",
        "intellij/out/production/MyPlayer.java",
        java("", "MyPlayer", "false"),
        "g1/Player.java",
        java("lunch.g1", "Player", "lunch.g2.Maps.isFlat()"),
        "g2/Player.java",
        java("lunch.g2", "Player", HAS_DATA),
        "g2/Maps.java",
        "package lunch.g2; public class Maps { public static boolean isFlat() { return true; } }",
        "g2/data.txt",
        "");
  }
}
