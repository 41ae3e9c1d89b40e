package terrarium.fuzz;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import terrarium.replay.v1.Wire;
import terrarium.rerun.Messages;

/**
 * The input picks a good replay, and values in it to replace, add or remove. The messages stay well
 * formed, so the changes reach the deltas, the schema and the rules.
 */
final class ReplayEdits extends ReplayTarget {
  private static final int MOST_EDITS = 6;
  private static final int[] EDGES = {
    255, 65_536, 1 << 20, 1 << 24, -(1 << 20), 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE
  };
  private static final List<String> WORDS =
      List.of(
          "",
          "0",
          "1",
          "-1",
          "3",
          "0.5",
          "1e99",
          "true",
          "x",
          "id",
          "seat",
          "action",
          "actor",
          "score",
          "kind",
          "{",
          "{x}",
          "{actor",
          "__proto__",
          "constructor",
          "lunch",
          "ants",
          "garden",
          "slather",
          "agentworld");

  private final List<Wire.Replay> replays = new ArrayList<>();

  @Override
  public List<byte[]> examples(Path scratch) throws IOException {
    List<byte[]> examples = new ArrayList<>();
    replays.clear();
    for (Path file : smallReplays(scratch)) {
      examples.add(new byte[] {(byte) replays.size()});
      replays.add(Messages.read(file));
    }
    return examples;
  }

  @Override
  void write(byte[] input, Path file) throws IOException {
    ByteArrayInputStream choices = new ByteArrayInputStream(input);
    Message replay = replays.get(below(replays.size(), choices));
    for (int edits = 0; edits < MOST_EDITS && choices.available() > 0; edits++) {
      replay = edited(replay, choices);
    }
    Messages.write((Wire.Replay) replay, file);
  }

  private static Message edited(Message message, ByteArrayInputStream choices) {
    List<FieldDescriptor> fields = message.getDescriptorForType().getFields();
    FieldDescriptor field = fields.get(below(fields.size(), choices));
    Message.Builder builder = message.toBuilder();
    if (!field.isRepeated()) {
      return builder.setField(field, changed(field, message.getField(field), choices)).build();
    }
    List<Object> values = new ArrayList<>((List<?>) message.getField(field));
    if (values.isEmpty()) {
      values.add(
          field.getJavaType() == FieldDescriptor.JavaType.MESSAGE
              ? builder.newBuilderForField(field).build()
              : changed(field, 0, choices));
    }
    int at = below(values.size(), choices);
    switch (below(8, choices)) {
      case 1 -> values.remove(at);
      case 2 -> values.add(at, values.get(at));
      case 3 -> values.subList(at, values.size()).clear();
      default -> values.set(at, changed(field, values.get(at), choices));
    }
    return builder.setField(field, values).build();
  }

  private static Object changed(FieldDescriptor field, Object old, ByteArrayInputStream choices) {
    return switch (field.getJavaType()) {
      case MESSAGE -> edited((Message) old, choices);
      case INT -> number(choices);
      case LONG -> (long) number(choices) * number(choices);
      case FLOAT -> (float) number(choices) / number(choices);
      case BOOLEAN -> !old.equals(true);
      case ENUM -> field.getEnumType().findValueByNumberCreatingIfUnknown(below(9, choices));
      default -> WORDS.get(below(WORDS.size(), choices));
    };
  }

  private static int number(ByteArrayInputStream choices) {
    int choice = below(256, choices);
    return choice < 192 ? choice - 48 : EDGES[choice % EDGES.length];
  }

  private static int below(int bound, ByteArrayInputStream choices) {
    int choice = Math.max(0, choices.read());
    return (bound > 256 ? choice << 8 | Math.max(0, choices.read()) : choice) % bound;
  }
}
