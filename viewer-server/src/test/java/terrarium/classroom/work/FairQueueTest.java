package terrarium.classroom.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairQueueTest {
  private final FairQueue<String> queue = new FairQueue<>();

  private void add(String... items) {
    Stream.of(items).forEach(item -> queue.add(item.substring(0, 1), item));
  }

  @Test
  void groupsTakeTurnsAndEachKeepsItsOwnOrder() {
    add("a1", "a2", "a3", "b1", "b2", "c1");
    assertThat(queue.inOrder()).containsExactly("a1", "b1", "c1", "a2", "b2", "a3");
    assertThat(queue.inOrder()).isEqualTo(Stream.generate(queue::removeNext).limit(6).toList());
  }

  @Test
  void aGroupThatWasJustServedWaitsForOneThatComesLater() {
    add("a1", "a2");
    queue.removeNext();
    add("b1");
    assertThat(queue.removeNext()).isEqualTo("b1");
  }

  @Test
  void askingForOneAtATimeGainsNothing() {
    add("a1", "b1", "b2");
    queue.removeNext();
    add("a2");
    assertThat(queue.inOrder()).containsExactly("b1", "a2", "b2");
  }
}
