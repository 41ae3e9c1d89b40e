package terrarium.export;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class RecordMembersTest {
  @JsonInclude(NON_NULL)
  record Inner(@Nullable String note, double size) {}

  record Outer(
      @Nullable Inner nested,
      @JsonUnwrapped @Nullable Inner flat,
      @JsonProperty("new") int renamed,
      @JsonIgnore int ignored,
      @JsonInclude(NON_EMPTY) Map<String, String> settings,
      @JsonInclude(NON_DEFAULT) boolean secret) {}

  @Test
  void recordsAreWrittenAsJacksonsMapperWritesThem() {
    List<Outer> values =
        List.of(
            new Outer(null, null, 0, 0, Map.of(), false),
            new Outer(new Inner(null, 0.5), new Inner("a", 2), 1, 2, Map.of("k", "v"), true));
    assertThat(Json.text(values)).isEqualTo(JsonMapper.shared().writeValueAsString(values));
  }
}
