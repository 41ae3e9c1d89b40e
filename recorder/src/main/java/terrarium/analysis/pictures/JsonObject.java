package terrarium.analysis.pictures;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.Estimate;

/** The members of a JSON object, in order. */
final class JsonObject {
  private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  /** NaN becomes null. */
  JsonObject with(String key, @Nullable Object value) {
    members.put(key, value instanceof Double number && number.isNaN() ? null : value);
    return this;
  }

  JsonObject withEstimate(String key, Estimate estimate) {
    return with(key, estimate.mean()).with("low", estimate.low()).with("high", estimate.high());
  }

  /** As {@code Json.write} takes it. */
  Object build() {
    return members;
  }
}
