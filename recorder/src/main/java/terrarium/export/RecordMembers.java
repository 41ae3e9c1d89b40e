package terrarium.export;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record's JSON keys and values, as Jackson's mapper finds them from the four annotations that we
 * use. Starting that mapper would add a quarter of a CPU second to every command with --json.
 */
public final class RecordMembers {
  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          return Stream.of(type.getRecordComponents())
              .map(RecordComponent::getAccessor)
              .filter(accessor -> !accessor.isAnnotationPresent(JsonIgnore.class))
              .toList();
        }
      };

  private RecordMembers() {}

  public static Map<String, @Nullable Object> of(Record owner) {
    Map<String, @Nullable Object> members = new LinkedHashMap<>();
    for (Method accessor : ACCESSORS.get(owner.getClass())) {
      Object value = read(accessor, owner);
      if (accessor.isAnnotationPresent(JsonUnwrapped.class)) {
        members.putAll(value == null ? Map.of() : of((Record) value));
      } else if (isIncluded(accessor, value)) {
        JsonProperty renamed = accessor.getAnnotation(JsonProperty.class);
        members.put(renamed == null ? accessor.getName() : renamed.value(), value);
      }
    }
    return members;
  }

  private static boolean isIncluded(Method accessor, @Nullable Object value) {
    JsonInclude own = accessor.getAnnotation(JsonInclude.class);
    JsonInclude rule =
        own != null ? own : accessor.getDeclaringClass().getAnnotation(JsonInclude.class);
    return rule == null
        || switch (rule.value()) {
          case NON_NULL -> value != null;
          case NON_EMPTY -> value != null && !List.of("", List.of(), Map.of()).contains(value);
          case NON_DEFAULT ->
              value != null && !List.of("", List.of(), Map.of(), false, 0, 0L, 0.0).contains(value);
          default -> throw new IllegalArgumentException(rule + " is not understood");
        };
  }

  private static @Nullable Object read(Method accessor, Record owner) {
    try {
      accessor.setAccessible(true);
      return accessor.invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
