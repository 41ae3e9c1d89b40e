package terrarium.world;

import java.util.List;

/** A kind of entity, such as a person or a monkey. */
public record Kind(String name, List<Field> fields) {
  public Kind {
    fields = List.copyOf(fields);
  }

  public static Kind of(String name, Field... fields) {
    return new Kind(name, List.of(fields));
  }

  public Field field(String fieldName) {
    for (Field field : fields) {
      if (field.name().equals(fieldName)) {
        return field;
      }
    }
    throw new IllegalArgumentException(name + " has no field " + fieldName);
  }
}
