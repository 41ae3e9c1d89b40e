package terrarium.cli.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** What counts as a broken promise. */
class BreachesTest {
  private static final String RELEASED = "{'seed': 1, 'seats': [{'name': 'ann'}]}";

  @Test
  void anAddedKeyBreaksNothing() {
    assertThat(breachesBy("{'seed': 2, 'new': 0, 'seats': [{'name': 'bob', 'age': 3}]}")).isEmpty();
  }

  @Test
  void aRenamedKeyIsABreach() {
    assertThat(breachesBy("{'seed': 1, 'seats': [{'label': 'ann'}]}"))
        .containsExactly("gone or changed: info: .seats[].name string");
  }

  @Test
  void aKeyOfAnotherTypeIsABreach() {
    assertThat(breachesBy("{'seed': 1.0, 'seats': [{'name': 'ann'}]}"))
        .containsExactly("gone or changed: info: .seed integer");
  }

  @Test
  void onlyANewSubjectMayRequireMore() {
    Promises today = new Promises();
    today.offer("Player", "interface");
    today.require("Player", "stop()");
    today.require("Referee", "judge()");
    assertThat(today.breaches(List.of("Player: interface", "Player: requires start()")))
        .containsExactly("new demand on users: Player: requires stop()");
  }

  private static List<String> breachesBy(String json) {
    return keysOf(json).breaches(keysOf(RELEASED).lines());
  }

  private static Promises keysOf(String json) {
    Promises promises = new Promises();
    promises.offerKeys("info", new JsonMapper().readTree(json.replace('\'', '"')));
    return promises;
  }
}
