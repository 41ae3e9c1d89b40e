package terrarium.classroom.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

/** No request is sent here. */
class ConnectionTest {
  @Test
  void plainHttpIsForLoopbackUnlessTheUserInsists() {
    for (String safe :
        List.of(
            "https://class.example/",
            "http://localhost:8080/",
            "http://127.0.0.1/",
            "http://[::1]:8080/")) {
      assertThat(new Connection(safe, "key", false).page("")).isEqualTo(safe);
    }
    for (String open :
        List.of(
            "http://class.example/",
            "HTTP://192.0.2.1:8080/",
            "http://127.0.0.1.class.example/",
            "http://localhost@class.example/",
            "http://[2001:db8::1]/")) {
      assertThatThrownBy(() -> new Connection(open, "key", false))
          .hasMessageContaining("--allow-http");
      assertThat(new Connection(open, "key", true).page("")).isEqualTo(open);
    }
  }
}
