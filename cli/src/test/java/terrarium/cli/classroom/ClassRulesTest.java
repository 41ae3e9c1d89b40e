package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import terrarium.classroom.work.Discussion;
import terrarium.replay.Remark;

/** Calls every route as nobody, another group, the owner and the instructor. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class ClassRulesTest {
  /**
   * A route, a request for it if the route has variables, and the four callers' statuses. Ann owns
   * every first thing. Her share 1 is for the class and her share 2 for Cleo. Round one is
   * published, and round two is only finished. What changes something comes last.
   */
  private static final String RULES =
      """
      GET /                                     |                                      | 200 200 200 200
      GET /index.html                           |                                      | 200 200 200 200
      GET /drawings/{file}                      | /drawings/absent.js                  | 404 404 404 404
      GET /api/class                            |                                      | 401 200 200 200
      GET /api/handins                          |                                      | 401 200 200 200
      GET /api/handins/{group}/{version}        | /api/handins/ann/1                   | 401 404 200 200
      GET /api/handins/{group}/{version}/files  | /api/handins/ann/1/files             | 401 404 200 200
      GET /api/handins.zip                      |                                      | 401 403 403 200
      GET /api/handins.zip                      | /api/handins.zip?round=one           | 401 403 403 200
      GET /api/practice                         |                                      | 401 200 200 200
      GET /api/practice/{id}                    | /api/practice/1                      | 401 404 200 200
      GET /api/shares                           |                                      | 401 200 200 200
      GET /api/shares/{id}                      | /api/shares/1                        | 401 200 200 200
      GET /api/shares/{id}                      | /api/shares/2                        | 401 404 200 200
      GET /api/rounds/{round}/standings.csv     | /api/rounds/one/standings.csv        | 401 200 200 200
      GET /api/rounds/{round}/standings.csv     | /api/rounds/two/standings.csv        | 401 404 404 200
      GET /api/rounds/{round}/plan.json         | /api/rounds/one/plan.json            | 401 200 200 200
      GET /api/rounds/{round}/plan.json         | /api/rounds/two/plan.json            | 401 404 404 200
      GET /api/rounds/{round}/results.zip       | /api/rounds/one/results.zip          | 401 200 200 403
      GET /api/rounds/{round}/results.zip       | /api/rounds/two/results.zip          | 401 404 404 403
      GET /api/term                             |                                      | 401 200 200 200
      GET /api/term.csv                         |                                      | 401 200 200 200
      GET /api/corrections                      |                                      | 401 200 200 200
      GET /api/verify                           | /api/verify?replay=PRACTICE          | 401 404 200 200
      GET /api/verify                           | /api/verify?replay=UNPUBLISHED       | 401 404 404 200
      GET /api/decision                         | /api/decision?replay=PRACTICE&tick=1&seat=0 | 401 404 200 200
      GET /api/decision                         | /api/decision?replay=UNPUBLISHED&tick=1&seat=0 | 401 404 404 200
      GET /api/diff                             | /api/diff?replay=PRACTICE&compare=shared/1.replay.zst | 401 404 200 200
      GET /api/diff                             | /api/diff?replay=shared/1.replay.zst&compare=PRACTICE | 401 404 200 200
      GET /api/<path>                           | /api/library                         | 401 200 200 200
      GET /api/<path>                           | /api/absent                          | 401 404 404 404
      GET /api/<path>                           | /api/tournament/rounds/one/summary   | 401 200 200 200
      GET /api/<path>                           | /api/tournament/rounds/two/summary   | 401 404 404 200
      GET /replays/<path>                       | /replays/PRACTICE                    | 401 404 200 200
      GET /replays/<path>                       | /replays/shared/1.replay.zst         | 401 200 200 200
      GET /replays/<path>                       | /replays/shared/2.replay.zst         | 401 404 200 200
      GET /replays/<path>                       | /replays/PUBLISHED                   | 401 200 200 200
      GET /replays/<path>                       | /replays/UNPUBLISHED                 | 401 404 404 200
      GET /replays/<path>                       | /replays/class.db                    | 401 404 404 404
      GET /replays/<path>                       | /replays/handins/ann/1.zip           | 401 404 404 404
      POST /api/session                         |                                      | 401 204 204 204
      DELETE /api/session                       |                                      | 401 204 204 204
      POST /api/shares/{id}/remarks             | /api/shares/1/remarks                | 401 200 200 200
      POST /api/shares/{id}/remarks             | /api/shares/2/remarks                | 401 404 200 200
      POST /api/practice/{id}/remarks           | /api/practice/1/remarks              | 401 404 200 200
      DELETE /api/practice/{id}/remarks/{remark} | /api/practice/1/remarks/ANNS_REMARK  | 401 404 204 404
      DELETE /api/shares/{id}/remarks/{remark}  | /api/shares/1/remarks/ANNS_REMARK    | 401 403 204 404
      DELETE /api/shares/{id}/remarks/{remark}  | /api/shares/2/remarks/ANNS_REMARK    | 401 404 204 404
      POST /api/handins/{group}/{version}/activate | /api/handins/ann/1/activate       | 401 404 200 403
      POST /api/rounds/{round}/publish          | /api/rounds/two/publish              | 401 403 403 204
      POST /api/rounds/{round}/unpublish        | /api/rounds/two/unpublish            | 401 403 403 204
      GET /api/rounds/{round}/preview           | /api/rounds/two/preview              | 401 403 403 200
      POST /api/rounds/{round}/extensions/{group} | /api/rounds/two/extensions/ann?until=2999-02-01T00:00:00Z | 401 403 403 204
      DELETE /api/rounds/{round}/extensions/{group} | /api/rounds/two/extensions/ann | 401 403 403 204
      POST /api/rounds/{round}/late/{group}/{version} | /api/rounds/two/late/ann/1 | 401 403 403 204
      DELETE /api/rounds/{round}/late/{group}   | /api/rounds/two/late/ann             | 401 403 403 204
      POST /api/rounds/{round}/resume           | /api/rounds/two/resume               | 401 403 403 204
      POST /api/rounds/{round}/stop             | /api/rounds/two/stop                 | 401 403 403 204
      POST /api/rounds/{round}/reopen           | /api/rounds/two/reopen               | 401 403 403 204
      POST /api/rounds/{round}/freeze           | /api/rounds/two/freeze               | 401 403 403 204
      POST /api/handins                         | /api/handins?name=a.ant              | 401 202 202 403
      POST /api/handins/{group}                 | /api/handins/ann?name=a.ant          | 401 403 403 202
      POST /api/handins/{group}/{version}/recheck | /api/handins/ann/3/recheck         | 401 403 403 202
      POST /api/recheck                         |                                      | 401 403 403 202
      DELETE /api/handins/{group}/{version}     | /api/handins/ann/3                   | 401 404 200 200
      POST /api/groups/{group}/key              | /api/groups/cleo/key                 | 401 403 403 200
      DELETE /api/groups/{group}                | /api/groups/cleo                     | 401 403 403 204
      POST /api/practice                        |                                      | 401 202 202 403
      POST /api/shares                          |                                      | 401 202 202 202
      DELETE /api/practice/{id}                 | /api/practice/1                      | 401 404 204 404
      DELETE /api/shares/{id}                   | /api/shares/1                        | 401 403 204 404
      DELETE /api/shares/{id}                   | /api/shares/2                        | 401 404 204 404
      """;

  private record Rule(String method, String route, String path, String statuses) {}

  private ServedClass room;
  private final Map<String, String> names = new LinkedHashMap<>();
  private byte[] replay;

  @BeforeAll
  void playTwoRounds(@TempDir Path folder) throws Exception {
    room =
        ServedClass.start(
            folder,
            ServedClass.ANTS + "  two: {deadline: 2999-01-01, seeds: 1, params: {rounds: 40}}\n");
    Caller ann = room.as("ann");
    Caller instructor = room.as("instructor");
    room.as("bob").send("POST /api/handins?name=b.ant", ServedClass.BRAIN).succeeded();
    ann.handIn("a.ant", ServedClass.BRAIN);
    instructor.send("POST /api/rounds/one/freeze").succeeded();
    instructor.send("POST /api/rounds/two/freeze").succeeded();
    String practice = ann.practise("{}").path("replay").asString();
    replay = ann.replay(practice);
    ann.share("title=All", replay);
    ann.share("to=cleo", replay);
    instructor.awaitRound(1);
    instructor.send("POST /api/rounds/one/publish").succeeded();
    names.put("PRACTICE", practice);
    names.put("ANNS_REMARK", Discussion.idOf(new Remark(0, "Why?", "ann", "")));
    names.put("UNPUBLISHED", firstReplay(instructor, "two"));
    names.put("PUBLISHED", firstReplay(ann, "one"));
  }

  private static String firstReplay(Caller caller, String round) {
    return caller.get("/api/tournament/rounds/" + round + "/rows-0").findValue("replay").asString();
  }

  @AfterAll
  void close() throws IOException {
    room.close();
  }

  private static Stream<Rule> rules() {
    return RULES
        .lines()
        .map(line -> line.split("\\s*\\|\\s*", -1))
        .flatMap(
            cells -> {
              String[] route = cells[0].split(" ", -1);
              return (route[0].equals("GET") ? Stream.of("GET", "HEAD") : Stream.of(route[0]))
                  .map(
                      method ->
                          new Rule(
                              method,
                              route[1],
                              cells[1].isEmpty() ? route[1] : cells[1],
                              cells[2]));
            });
  }

  @Test
  void everyRouteHasARule() {
    assertThat(room.routes().stream().filter(route -> !route.matches("(BEFORE|AFTER).*")))
        .hasSameElementsAs(rules().map(rule -> rule.method() + " " + rule.route()).toList());
  }

  @Test
  void everyRouteKeepsItsRule() {
    List<Caller> callers =
        List.of(room.nobody(), room.as("bob"), room.as("ann"), room.as("instructor"));
    Caller impostor = room.nobody().with("Authorization", "Bearer " + "0".repeat(40));
    SoftAssertions all = new SoftAssertions();
    rules()
        .forEach(
            rule -> {
              all.assertThat(statusOf(rule, impostor))
                  .as("a wrong key: " + rule)
                  .isEqualTo(rule.statuses().substring(0, 3));
              all.assertThat(
                      callers.stream().map(caller -> statusOf(rule, caller)).collect(joining(" ")))
                  .as(rule.toString())
                  .isEqualTo(rule.statuses());
            });
    all.assertAll();
    assertThat(room.logged()).isEmpty();
  }

  private String statusOf(Rule rule, Caller caller) {
    String path = rule.path();
    for (Map.Entry<String, String> name : names.entrySet()) {
      path = path.replace(name.getKey(), name.getValue());
    }
    byte[] body =
        switch (rule.method() + " " + rule.route()) {
          case "POST /api/handins", "POST /api/handins/{group}" ->
              ServedClass.BRAIN.getBytes(UTF_8);
          case "POST /api/shares" -> replay;
          case "POST /api/shares/{id}/remarks", "POST /api/practice/{id}/remarks" ->
              "{\"text\": \"Why?\"}".getBytes(UTF_8);
          default -> new byte[0];
        };
    return Integer.toString(caller.send(rule.method() + " " + path, body).status());
  }
}
