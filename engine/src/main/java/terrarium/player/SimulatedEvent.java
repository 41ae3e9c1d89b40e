package terrarium.player;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.world.Event;
import terrarium.world.Field;

/**
 * Something that happened in a {@link Simulation}, as {@code show --json} tells it.
 *
 * @param kind such as {@code monkey_theft}, or {@code refused}
 * @param fields by name: a number in the game's units, a label such as {@code cookie}, a Boolean,
 *     an id, or null
 */
public record SimulatedEvent(int tick, String kind, Map<String, @Nullable Object> fields) {

  static SimulatedEvent of(int tick, Event event) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (Field field : event.kind().fields()) {
      fields.put(field.name(), event.value(field));
    }
    return new SimulatedEvent(tick, event.kind().name(), Collections.unmodifiableMap(fields));
  }

  /**
   * A field that holds a number or an id.
   *
   * @throws IllegalArgumentException if this event has no such number
   */
  public double number(String field) {
    if (fields.get(field) instanceof Number number) {
      return number.doubleValue();
    }
    throw new IllegalArgumentException(kind + " has no number '" + field + "'; it has " + fields);
  }
}
