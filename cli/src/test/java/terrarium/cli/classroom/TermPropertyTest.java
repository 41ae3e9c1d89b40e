package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import terrarium.host.files.ScratchFolder;
import terrarium.host.isolation.Isolation;
import terrarium.replay.ReplayFolder;
import tools.jackson.databind.JsonNode;

/** Drives a real server and a {@link TermModel} through the same random steps. */
@net.jqwik.api.Tag("slow")
class TermPropertyTest {
  private static final int STEPS = 60;
  private static final String ROUND = "/api/rounds/one/";
  private static final Instant FAR = Instant.parse("2999-01-01T00:00:00Z");

  @Property(tries = 3, seed = "1", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void aClassKeepsItsRulesThroughAnyTerm(@ForAll long seed) throws Exception {
    try (ScratchFolder scratch = ScratchFolder.create();
        ServedClass room =
            new ServedClass(
                scratch.path(),
                ServedClass.init(scratch.path(), planWith(FAR)),
                Isolation.PROCESS)) {
      Term term = new Term(room, new Random(seed));
      for (int step = 0; step < STEPS; step++) {
        term.takeAStep();
        term.check();
      }
      assertThat(room.logged()).isEmpty();
    }
  }

  private static String planWith(Instant deadline) {
    return "game: ants\nrounds:\n  one: {seeds: 1, params: {rounds: 5}, players: [random], deadline: '%s'}\n"
        .formatted(deadline.truncatedTo(ChronoUnit.MILLIS));
  }

  private static final class Term {
    private final ServedClass room;
    private final Random random;
    private final TermModel model = new TermModel();
    private final List<String> story = new ArrayList<>();
    private String seeds = "";
    private String published = "";
    private int correctionsThen;

    Term(ServedClass room, Random random) {
      this.room = room;
      this.random = random;
    }

    private Caller instructor() {
      return room.as("instructor");
    }

    private void expect(boolean works, Caller caller, String request) {
      story.add(request);
      Caller.Answer answer = caller.send(request);
      assertThat(answer.status() < 300).as("%s after %s", answer.text(), story).isEqualTo(works);
    }

    void takeAStep() throws Exception {
      model.now++;
      Thread.sleep(3);
      String group = TermModel.GROUPS.get(random.nextInt(3));
      int version = model.anyVersion(group, random);
      String handIn = "/api/handins/" + group + "/" + version;
      int choice = random.nextInt(20);
      if (version == 0 || choice < 4) {
        handIn(group, random.nextInt(4) > 0);
        return;
      }
      switch (choice) {
        case 4 ->
            expect(model.activate(group, version), room.as(group), "POST " + handIn + "/activate");
        case 5, 6 -> moveDeadline(random.nextInt(4) > 0);
        case 7 -> extend(group);
        case 8 -> {
          boolean can = model.isAccepted(group, version);
          expect(can, instructor(), "POST " + ROUND + "late/" + group + "/" + version);
          model.letIn.compute(group, (key, old) -> can ? Integer.valueOf(version) : old);
        }
        case 9 -> {
          expect(
              !model.version(group, version).isWithdrawn,
              instructor(),
              "POST " + handIn + "/recheck");
          instructor().awaitPast(handIn, "", "checking");
        }
        case 10 -> {
          boolean byInstructor = random.nextBoolean();
          expect(
              model.withdraw(group, version, byInstructor),
              byInstructor ? instructor() : room.as(group),
              "DELETE " + handIn);
        }
        case 11 -> {
          story.add("restart");
          room.restart();
        }
        case 12 -> step("reopen", TermModel.Stage.FINISHED, model::reopen);
        case 13, 14, 15 -> freeze(random.nextInt(3) == 0);
        case 16, 17 -> step("publish", TermModel.Stage.FINISHED, model::publish);
        default ->
            step(
                "unpublish",
                TermModel.Stage.PUBLISHED,
                () -> model.stage = TermModel.Stage.FINISHED);
      }
    }

    private void handIn(String group, boolean isSound) throws InterruptedException {
      story.add(group + (isSound ? " hands in" : " hands in nonsense"));
      room.as(group)
          .handIn("a.ant", isSound ? "Mark " + model.now % 6 + " 1\nMove 0 0\n" : "Dance");
      model.handIn(group, isSound);
    }

    private void moveDeadline(boolean toNow) throws IOException {
      story.add(toNow ? "the deadline passes" : "the deadline is put off");
      Files.writeString(room.folder().classFile(), planWith(toNow ? Instant.now() : FAR));
      model.deadline = toNow ? model.now : Integer.MAX_VALUE;
    }

    private void extend(String group) {
      boolean toNow = random.nextBoolean();
      boolean can = model.deadline < model.now;
      expect(
          can,
          instructor(),
          "POST " + ROUND + "extensions/" + group + "?until=" + (toNow ? Instant.now() : FAR));
      if (can) {
        model.extensions.put(group, toNow ? model.now : Integer.MAX_VALUE);
      }
    }

    private void step(String name, TermModel.Stage from, Runnable inTheModel) {
      expect(model.stage == from, instructor(), "POST " + ROUND + name);
      if (model.stage == from) {
        inTheModel.run();
      }
    }

    private void freeze(boolean takesLate) throws InterruptedException {
      if (model.stage == TermModel.Stage.PUBLISHED) {
        expect(false, instructor(), "POST " + ROUND + "freeze");
      } else if (!model.ifFrozen().isEmpty()) {
        JsonNode preview = instructor().get(ROUND + "preview?late=" + takesLate);
        long before = storedMatches();
        expect(true, instructor(), "POST " + ROUND + "freeze?late=" + takesLate);
        assertThat(instructor().awaitRound(0).get("state").asString())
            .as("%s", story)
            .isEqualTo("finished");
        boolean renews = model.freeze(takesLate);
        String now = instructor().get(ROUND + "plan.json").get("seeds").toString();
        assertThat(!seeds.isEmpty() && !now.equals(seeds))
            .as("new seeds after %s", story)
            .isEqualTo(renews);
        seeds = now;
        assertThat(preview.get("newSeeds").asBoolean()).isEqualTo(renews);
        assertThat(versionsIn(preview)).isEqualTo(model.frozen);
        assertThat(preview.get("toPlay").asLong()).isEqualTo(storedMatches() - before);
      }
    }

    private long storedMatches() {
      Path folder = room.folder().round("one");
      return Files.exists(folder) ? ReplayFolder.list(folder).size() : 0;
    }

    private static Map<String, Integer> versionsIn(JsonNode answer) {
      return answer
          .get("versions")
          .propertyStream()
          .collect(Collectors.toMap(Map.Entry::getKey, each -> each.getValue().asInt()));
    }

    void check() {
      assertThat(versionsIn(instructor().get("/api/class").at("/rounds/0")))
          .as("after %s", story)
          .isEqualTo(model.playing());
      model.versions.forEach(
          (group, all) -> {
            for (int number = 1; number <= all.size(); number++) {
              assertThat(
                      room.as(group)
                          .send("GET /api/handins/" + group + "/" + number + "/files")
                          .status())
                  .as("%s@%d after %s", group, number, story)
                  .isEqualTo(all.get(number - 1).hasFiles ? 200 : 404);
              assertThat(
                      Files.exists(room.folder().handIns().resolve(group + "/" + number + ".zip")))
                  .isEqualTo(all.get(number - 1).hasFiles);
            }
          });
      Caller ann = room.as("ann");
      assertThat(ann.get("/api/corrections").findValuesAsString("group")).isSubsetOf("ann");
      JsonNode round = ann.get("/api/class").at("/rounds/0");
      assertThat(round.get("entries").propertyNames()).containsExactly("ann");
      Caller.Answer standings = ann.send("GET " + ROUND + "standings.csv");
      if (model.stage != TermModel.Stage.PUBLISHED) {
        assertThat(standings.status()).isEqualTo(404);
        assertThat(versionsIn(round).keySet()).isSubsetOf("ann");
        assertThat(ann.get("/api/library").get("matches")).isEmpty();
        assertThat(ann.get("/api/term").get("rounds")).isEmpty();
        return;
      }
      int corrections =
          Collections.frequency(
              ann.get("/api/corrections").findValuesAsString("text"), "Published again");
      if (!published.isEmpty() && corrections == correctionsThen) {
        assertThat(standings.succeeded().text()).as("after %s", story).isEqualTo(published);
      }
      published = standings.succeeded().text();
      correctionsThen = corrections;
      model.frozen.forEach(
          (group, version) ->
              assertThat(published).contains("\n" + group + "," + version + ",played,"));
    }
  }
}
