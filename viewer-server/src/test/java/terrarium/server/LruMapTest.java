package terrarium.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LruMapTest {
  @Test
  void theEntryUnusedForLongestGoesHoweverOftenItWasUsed() {
    List<String> evicted = new ArrayList<>();
    Map<String, Integer> map = new LruMap<>(2, (key, value) -> evicted.add(key));

    for (String key : List.of("first", "popular", "popular", "popular", "first", "new")) {
      map.computeIfAbsent(key, String::length);
    }

    assertThat(evicted).containsExactly("popular");
    assertThat(map.keySet()).containsExactly("first", "new");
  }
}
