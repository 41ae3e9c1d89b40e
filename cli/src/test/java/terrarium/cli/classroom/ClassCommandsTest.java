package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.cli.Run;
import terrarium.cli.Status;
import terrarium.export.ReplayCopier;
import terrarium.game.Games;
import terrarium.replay.Header;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import tools.jackson.databind.JsonNode;

/** A class as the command line sees it. */
@Tag("slow")
class ClassCommandsTest {
  @TempDir Path home;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    return Files.writeString(home.resolve(name), text);
  }

  @Test
  void aGroupHandsInPractisesSharesAndTakesTheRoundHome() throws Exception {
    try (ServedClass room = ServedClass.start(home.resolve("class"), ServedClass.ANTS)) {
      Run refused = room.run("ann", "submit %s", write("ann/a.ant", "Move 0 1\r\nTrun Left 0\r\n"));
      assertThat(refused.status()).isEqualTo(Status.CHECK_FAILED);
      assertThat(refused.err()).contains("version 1 is refused", "a.ant:2", "Trun");
      assertThat(
              room.run("ann", "submit %s", write("ann/a.ant", ServedClass.BRAIN)).succeeded().out())
          .contains("Version 2 is accepted, and active.");
      room.run("bob", "submit %s", write("bob/b.macro", "start = >.\n").getParent()).succeeded();
      room.run("ann", "class activate 1").isRefused("has not been accepted");

      Path practised = home.resolve("practised.replay.zst");
      assertThat(
              room.run("ann", "class practise -p forager -s 7 -o %s", practised).succeeded().out())
          .contains("seed 7: ann@2, forager");
      Run.of("verify %s", practised).succeeded();
      Run.of("fork %s --at 0 --seat 1=champion -o %s", practised, home.resolve("fork.replay.zst"))
          .succeeded();
      assertThat(
              room.run(
                      "ann",
                      "class share %s --with bob --title %s",
                      "practice/1.replay.zst",
                      "=1+1 & <b>")
                  .succeeded()
                  .out())
          .contains("shared with bob, without its notes, and marked verified");
      room.run("bob", "class remark 1 --tick 5 --text %s", "Why left?").succeeded();
      room.run("cleo", "class remark 1").isRefused("no such shared replay");
      Path discussed = home.resolve("discussed.replay.zst");
      room.run("ann", "class download replay 1 -o %s", discussed).succeeded();
      assertThat(Run.of("info %s --json", discussed).json().at("/remarks/0/by").asString())
          .isEqualTo("bob");

      assertThat(room.run("instructor", "class status").out())
          .contains("ann@2", "Nothing from: cleo", "=1+1 & <b>");
      assertThat(room.run("instructor", "class round freeze one").succeeded().out())
          .contains("finished, with 2 of 2");
      JsonNode status = room.run("instructor", "class status --json").json();
      for (String list : List.of("handins", "practice", "shares")) {
        assertThat(status.path(list)).isEqualTo(room.as("instructor").get("/api/" + list));
      }
      assertThat(status.at("/class/rounds"))
          .isEqualTo(room.as("instructor").get("/api/class").path("rounds"));
      room.run("ann", "class download round one -o %s", home.resolve("early"))
          .isRefused("has results to show");
      room.run("instructor", "class round publish one").succeeded();
      room.run("ann", "class download round one -o %s", home.resolve("one")).succeeded();
      assertThat(Run.of("standings %s --json", home.resolve("one")).json().path("players"))
          .isEqualTo(
              Run.of("standings %s --json", room.folder().round("one")).json().path("players"));
      Run.of("verify %s", room.folder().round("one")).succeeded();
      room.run("instructor", "class download standings one -o %s", home.resolve("one.csv"))
          .succeeded();
      assertThat(Files.readString(home.resolve("one.csv")))
          .contains("ann,2,played", "bob,1,played", "cleo,,\"no hand-in\"");
      assertThat(room.logged()).isEmpty();
    }
  }

  @Test
  void aRoundTakesWhatWasActiveAtItsDeadlineEvenIfItWasCheckedLater() throws Exception {
    try (ServedClass room = ServedClass.start(home.resolve("class"), ServedClass.ANTS)) {
      room.as("ann").send("POST /api/handins?name=a.ant", ServedClass.BRAIN).succeeded();
      JsonNode last = room.as("bob").send("POST /api/handins?name=b.ant", ServedClass.BRAIN).json();
      Files.writeString(
          room.folder().classFile(),
          ServedClass.ANTS.replace(
              "{seeds", "{deadline: '" + last.path("at").asString() + "', seeds"));
      room.as("instructor").send("POST /api/rounds/one/freeze").succeeded();

      assertThat(room.run("ann", "submit %s", write("a.ant", "Move 0 0\n")).succeeded().err())
          .contains("too late for one, in which version 1 plays");
      assertThat(room.as("instructor").awaitRound(0).path("versions"))
          .hasToString("{\"ann\":1,\"bob\":1}");
      room.run("instructor", "class round freeze one --late").succeeded();
      assertThat(room.as("instructor").awaitRound(0).path("versions"))
          .hasToString("{\"ann\":2,\"bob\":1}");
    }
  }

  @Test
  void aForgedReplayIsMarkedAndAnythingElseIsRefused() throws Exception {
    try (ServedClass room = ServedClass.start(home.resolve("class"), ServedClass.ANTS)) {
      Path honest = home.resolve("honest.replay.zst");
      Run.of("run lunch -T 20 -s 2 -o %s", honest).succeeded();
      Header ofAnotherSeed = Overview.read(honest).header();
      Run.of("run lunch -T 20 -s 1 -o %s", honest).succeeded();
      ByteArrayOutputStream forged = new ByteArrayOutputStream();
      try (Replay replay = Replay.open(honest)) {
        new ReplayCopier(replay, Games.installed())
            .withHeader(header -> ofAnotherSeed)
            .writeTo(forged);
      }
      assertThat(
              room.as("ann").share("title=Ours", forged.toByteArray()).path("verdict").asString())
          .isEqualTo("failed");
      assertThat(
              room.as("ann")
                  .share("title=Text", "not a replay".getBytes(UTF_8))
                  .path("state")
                  .asString())
          .isEqualTo("refused");
      assertThat(room.as("bob").get("/api/shares").findValuesAsString("title"))
          .containsExactly("Ours");
    }
  }
}
