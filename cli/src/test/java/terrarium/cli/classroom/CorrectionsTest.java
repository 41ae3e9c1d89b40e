package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.classroom.ClassFile;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.store.Entry;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandInHistory;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Run;
import terrarium.game.Games;
import terrarium.host.isolation.Isolation;

/** The instructor's exceptions, as commands. */
@Timeout(180)
class CorrectionsTest {
  private static final String PAST =
      "game: ants\nrounds:\n  one: {seeds: 1, params: {rounds: 40}, deadline: 2020-01-01%s}\n";

  @TempDir Path home;

  private ServedClass newClass(String plan) throws IOException {
    Path place = home.resolve("class");
    return new ServedClass(place, ServedClass.init(place, plan), Isolation.PROCESS);
  }

  private Path brain() throws IOException {
    return Files.writeString(home.resolve("a.ant"), ServedClass.BRAIN);
  }

  private static String standings(ServedClass room, String caller) {
    return room.as(caller).send("GET /api/rounds/one/standings.csv").succeeded().text();
  }

  @Test
  @Tag("slow")
  void aRoundOfRelease2KeepsItsLateVersionsItsSeedsAndARemovedGroup() throws Exception {
    Path place = FrozenFiles.copy(ServedClass.FROZEN.resolve("folder"), home);
    Path plan = place.resolve("class.yaml");
    String before = Files.readString(plan);
    // Its hand-ins came after this, so it can only have been frozen with late ones.
    Files.writeString(plan, before.replaceFirst("(?m)^  one: \\{", "$0deadline: 2020-01-01, "));
    assertThat(plan).content().isNotEqualTo(before);
    try (ServedClass room = ServedClass.ofFrozen(place)) {
      Run.of("class remove %s BOB", place).succeeded();
      room.as("bob").send("GET /api/class").isRefused(401, "not a key");
      String published = standings(room, "instructor");
      assertThat(published).contains("bob,1,played", "late, and let in");
      room.run("instructor", "class round unpublish one").succeeded();
      assertThat(room.run("instructor", "class round freeze one").succeeded().err())
          .contains(
              "No group's version changes.", "0 of 2 matches will be played, on the same seeds.");
      room.run("instructor", "class round publish one").succeeded();
      assertThat(standings(room, "instructor")).isEqualTo(published);
      room.run("cleo", "class download term -o %s", home.resolve("term.csv")).succeeded();
      assertThat(Files.readString(home.resolve("term.csv")).replace("\"", ""))
          .startsWith(
              "group,one version,one status,one rank,one mean\nann,2,played,1,1.0\nbob,1,played,1,1.0\ncleo,,no hand-in,,");
    }
  }

  @Test
  @Tag("slow")
  void anExtensionAndALateVersionOutlastASecondFreezeAndOnlyTheirGroupsHearOfThem()
      throws Exception {
    try (ServedClass room = newClass(PAST.formatted(", extensions: {Ann: 2999-01-01}"))) {
      assertThat(room.run("ann", "submit %s", brain()).succeeded().err())
          .doesNotContain("too late");
      assertThat(room.run("instructor", "submit %s --for bob", brain()).succeeded().err())
          .contains("too late");
      room.run("cleo", "submit %s", brain()).succeeded();
      assertThat(room.as("ann").get("/api/class").at("/rounds/0/state").asString())
          .isEqualTo("open");
      assertThat(room.run("instructor", "class round freeze one --dry-run --let-in cleo@1").out())
          .contains("cleo has version 1 (late, and let in).");
      assertThat(
              room.run("instructor", "class round freeze one --let-in cleo@1 --let-in ann@9").err())
          .contains("ann has no accepted version 9");
      room.run("instructor", "class round freeze one --let-in bob@1").succeeded();
      assertThat(room.run("instructor", "class round freeze one --dry-run").succeeded().out())
          .contains(
              "ann has version 1 (by extension).",
              "bob has version 1 (late, and let in).",
              "0 of 2 matches");
      assertThat(standings(room, "instructor")).contains("cleo,,late");
      room.run("instructor", "class round publish one").succeeded();
      assertThat(room.run("instructor", "class round freeze one --let-in cleo@1").err())
          .contains("unpublish it first");
      assertThat(room.run("cleo", "class status").out()).doesNotContain("is let in");
      assertThat(standings(room, "bob"))
          .contains("let in", "did not play")
          .doesNotContain("extension");
      assertThat(room.run("bob", "class status").succeeded().out())
          .contains("handed in for the group", "Version 1 is let in")
          .doesNotContain("extension");
    }
  }

  @Test
  @Tag("slow")
  void aHandInIsCheckedWithTheClassesTermsAndKeepsItsTimeWhenCheckedAgain() throws Exception {
    Run.need("python3");
    String plan =
        "game: lunch\npractice: {params: {time: 2, family: 1, hang-after: %s}}\nrounds:\n  one: {seeds: 1, params: {hang-after: 0.2}, deadline: '%s'}\n";
    try (ServedClass room = newClass(plan.formatted(0.2, "2999-01-01"))) {
      Path slow =
          Files.writeString(
              home.resolve("slow.py"),
              """
              import json, time
              input()
              for tick in 1, 2:
                  request = json.loads(input())
                  time.sleep(request["view"]["tick"] - 1)
                  print(json.dumps({"id": request["id"], "action": None}), flush=True)
              """);
      assertThat(room.run("ann", "submit %s", slow).err())
          .contains("refused", "hang")
          .doesNotContain("--hang-after");
      assertThat(
              room.run("bob", "submit %s", Files.writeString(home.resolve("notes.txt"), "?")).err())
          .contains("refused")
          .doesNotContain("exec:");
      Files.writeString(
          room.folder().classFile(),
          plan.formatted(10, Instant.now().truncatedTo(ChronoUnit.MILLIS)));
      assertThat(room.as("ann").get("/api/class").at("/rounds/0/entries/ann/reason").asString())
          .isEqualTo("refused");
      assertThat(room.run("instructor", "class recheck --refused").out())
          .contains("ann@1 is accepted", "bob@1 is refused");
      assertThat(room.as("ann").get("/api/class").at("/rounds/0/entries/ann"))
          .hasToString("{\"version\":1,\"reason\":\"on_time\"}");
      room.run("ann", "class withdraw 1").isRefused("ask the instructor");
      assertThat(room.run("instructor", "class withdraw 1 --group ann").succeeded().out())
          .contains("are deleted");
    }
  }

  @Test
  @Tag("slow")
  void aSecondFreezeThatFailsShowsNoOldStandings() throws Exception {
    try (ServedClass room = ServedClass.frozen(home)) {
      room.run("instructor", "class round unpublish one").succeeded();
      Files.delete(room.folder().handIns().resolve("ann/2.zip"));
      room.as("instructor").send("POST /api/rounds/one/freeze").succeeded();
      assertThat(room.as("instructor").awaitRound(0).has("tournament")).isFalse();
      room.as("instructor").send("GET /api/rounds/one/plan.json").isRefused(404, "results to show");
    }
  }

  @Test
  void aMistypedGroupCanBeRemovedAndARoundsOwnPlayerNamesNone() throws IOException {
    try (ServedClass room = newClass(PAST.formatted(", players: {house: random}"))) {
      Path place = room.folder().root();
      Run.of("class key %s House", place).isRefused("a round's own players");
      Run.of("class key %s anne", place).succeeded();
      Run.of("class remove %s anne", place).succeeded();
      Run.of("class remove %s instructor", place).isRefused("choose from ann, bob, cleo.");
      room.as("instructor").send("POST /api/groups/Ann/key?new=true").isRefused(409, "taken");
      room.as("instructor").send("POST /api/groups/instructor/key").isRefused(422, "no group");
    }
  }

  @Test
  void groupsSeeARoundsParametersUnlessTheyAreHidden() throws IOException {
    try (ServedClass room = newClass(PAST.formatted(""))) {
      assertThat(room.run("ann", "class status").out()).contains("rounds=40");
      Files.writeString(room.folder().classFile(), PAST.formatted(", hide-params: true"));
      assertThat(room.as("ann").get("/api/class").at("/rounds/0").has("parameters")).isFalse();
      assertThat(room.run("instructor", "class status").out()).contains("rounds=40");
    }
  }

  @ParameterizedTest
  @CsvSource({"2027-03-28 02:30, never comes", "2027-10-31 02:30, comes twice"})
  void aDeadlineInAnHourThatTheClocksSkipOrRepeatIsRefused(String typed, String cause)
      throws IOException {
    ServedClass.init(
        home, "game: ants\ntimezone: Europe/Paris\nrounds:\n  one:\n    deadline: " + typed);
    assertThatThrownBy(() -> ClassFile.read(new ClassFolder(home), Games.installed()))
        .hasMessageContainingAll("class.yaml:5", cause);
  }

  @Test
  void aRoundKeepsItsVersionThoughALaterCheckRefusesIt() {
    HandInHistory group =
        new HandInHistory("ann", List.of(new HandInHistory.Event(1, HandIn.State.REFUSED, 5, 5L)));
    assertThat(Entry.of(group, new Entry.Terms(20, 10, 10, null, 1)).version()).isEqualTo(1);
    assertThat(Entry.of(group, new Entry.Terms(20, 10, 10, null, null)).version()).isNull();
  }

  @Test
  void anExtensionThatEndsBeforeTheDeadlineIsAMistake() throws Exception {
    try (ServedClass room = newClass(PAST.formatted(", extensions: {ann: 1999-01-01}"))) {
      assertThat(room.run("instructor", "class round freeze one").err())
          .contains("class.yaml:", "later than the round's deadline");
    }
  }
}
