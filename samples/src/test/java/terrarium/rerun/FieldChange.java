package terrarium.rerun;

import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One change to one field of a protobuf message.
 *
 * @param path such as {@code .header.parameters[time].value}, with the name of what has one
 * @param how such as {@code raised} or {@code removed}
 * @param result makes the whole message with this change
 */
record FieldChange(FieldDescriptor field, String path, String how, Supplier<Message> result) {
  /** Changes to every field, set or not, found from the descriptors alone. */
  static List<FieldChange> allOf(Message message) {
    List<FieldChange> changes = new ArrayList<>();
    addFields(message, "", whole -> whole, changes);
    return changes;
  }

  private static void addFields(
      Message message, String outer, Function<Message, Message> whole, List<FieldChange> changes) {
    for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
      String path = outer + "." + field.getName();
      Function<Object, Message> with =
          value -> whole.apply(message.toBuilder().setField(field, value).build());
      if (field.isRepeated()) {
        List<?> list = (List<?>) message.getField(field);
        Object added = list.isEmpty() ? blank(message, field) : list.get(list.size() - 1);
        changes.add(
            new FieldChange(
                field,
                path,
                "extended",
                () -> with.apply(spliced(list, list.size(), 0, List.of(added)))));
        for (int i = 0; i < list.size(); i++) {
          int index = i;
          String place = path + nameOf(list.get(i));
          changes.add(
              new FieldChange(
                  field, place, "removed", () -> with.apply(spliced(list, index, 1, List.of()))));
          addValue(
              field,
              list.get(i),
              place,
              value -> with.apply(spliced(list, index, 1, List.of(value))),
              changes);
        }
      } else {
        if (message.hasField(field)) {
          changes.add(
              new FieldChange(
                  field,
                  path,
                  "cleared",
                  () -> whole.apply(message.toBuilder().clearField(field).build())));
        } else if (field.getJavaType() == FieldDescriptor.JavaType.MESSAGE) {
          changes.add(new FieldChange(field, path, "set", () -> with.apply(blank(message, field))));
        }
        addValue(field, message.getField(field), path, with, changes);
      }
    }
  }

  private static void addValue(
      FieldDescriptor field,
      Object value,
      String path,
      Function<Object, Message> with,
      List<FieldChange> changes) {
    if (value instanceof Message inner) {
      addFields(inner, path, with::apply, changes);
    } else {
      changes.add(new FieldChange(field, path, "raised", () -> with.apply(raised(field, value))));
    }
  }

  private static Object raised(FieldDescriptor field, Object value) {
    return switch (field.getJavaType()) {
      case INT -> (Object) ((Integer) value + 1);
      case LONG -> (Object) ((Long) value + 1);
      case FLOAT -> (Object) ((Float) value + 1);
      case BOOLEAN -> !(Boolean) value;
      case STRING ->
          value.toString().matches("\\d{1,9}")
              ? Integer.toString(Integer.parseInt((String) value) + 1)
              : value + "x";
      case ENUM -> {
        List<EnumValueDescriptor> values = field.getEnumType().getValues();
        yield values.get((values.indexOf((EnumValueDescriptor) value) + 1) % values.size());
      }
      default -> throw new AssertionError("no change is known for " + field.getFullName());
    };
  }

  private static Object blank(Message owner, FieldDescriptor field) {
    return switch (field.getJavaType()) {
      case INT -> (Object) 0;
      case LONG -> (Object) 0L;
      case FLOAT -> (Object) 0f;
      case STRING -> "";
      default -> owner.toBuilder().newBuilderForField(field).build();
    };
  }

  private static String nameOf(Object element) {
    if (element instanceof Message message) {
      FieldDescriptor name = message.getDescriptorForType().findFieldByName("name");
      return name == null ? "" : "[" + message.getField(name) + "]";
    }
    return "";
  }

  private static List<Object> spliced(List<?> list, int at, int removed, List<Object> added) {
    List<Object> result = new ArrayList<>(list);
    result.subList(at, at + removed).clear();
    result.addAll(at, added);
    return result;
  }
}
