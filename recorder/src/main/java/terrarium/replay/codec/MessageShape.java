package terrarium.replay.codec;

import com.google.protobuf.WireFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a message of {@code replay.proto}, in order of number. Protobuf's own descriptors
 * say the same, but loading them adds a tenth of a second to every command.
 */
record MessageShape(List<Part> parts) {
  /** A list of messages or of texts ends in {@code *}. A list of numbers is one packed value. */
  static final String TABLE =
      """
      Replay header:Header chunks:Chunk* notes:Notes* summary:Summary
      Header game:text rules_version:uint32 parameters:Parameter* inputs:Input* seed:varint \
      seats:Seat* schema:Schema thin:varint parent:Parent remarks:Remark* secret_seed:varint
      Remark tick:uint32 text:text by:text entity:text
      Parameter name:text value:text
      Input parameter:text text:text
      Seat name:text player:text origin:varint settings:Parameter* actions_hidden:varint
      Parent name:text sha256:text tick:uint32
      Schema kinds:Kind* events:EventKind* series:Series*
      Kind name:text fields:Field*
      Field name:text type:varint decimals:uint32 unit:text labels:text* target:text \
      predictor:Predictor
      Predictor type:varint source:text via:text bound:uint32
      EventKind name:text fields:Field* text:text on_timeline:varint
      Series label:text kind:text field:text per_entity:varint
      Chunk first_tick:uint32 keyframe:Keyframe ticks:Tick* state_hash:fixed64
      Keyframe actions:packed state:packed
      Tick actions:packed delta:packed events:Event* faults:Event*
      Event kind:uint32 values:packed
      Notes seat:uint32 notes:Note*
      Note tick:uint32 type:varint text:text numbers:packed
      Summary last_tick:uint32 seats:SeatResult* timeline:TimelineEvent* sample_ticks:packed \
      lines:Line* index:IndexEntry* violation:Violation unfinished:varint
      SeatResult score:varint faults:uint32 first_fault:TimelineEvent refusals:packed \
      last_fault:TimelineEvent
      TimelineEvent tick:uint32 event:Event
      Line series:uint32 id:uint32 steps:packed
      IndexEntry first_tick:uint32 ticks:uint32 keyframe:varint
      Violation invariant:text tick:uint32 entity:text message:text
      """;

  static final MessageShape REPLAY = parse();

  /**
   * One field.
   *
   * @param name such as {@code Header.seed}
   * @param message what it holds, if that is a message
   */
  record Part(
      String name,
      int wireType,
      boolean isList,
      boolean isUint32,
      @Nullable MessageShape message) {}

  private static MessageShape parse() {
    Map<String, MessageShape> shapes = new HashMap<>();
    for (String line : TABLE.split("\n", 0)) {
      String[] words = line.replace(':', ' ').split(" ", 0);
      for (int i = 1; i < words.length; i += 2) {
        String type = words[i + 1].replace("*", "");
        named(words[0], shapes)
            .parts
            .add(
                new Part(
                    String.join(".", words[0], words[i]),
                    switch (type) {
                      case "uint32", "varint" -> WireFormat.WIRETYPE_VARINT;
                      case "fixed64" -> WireFormat.WIRETYPE_FIXED64;
                      default -> WireFormat.WIRETYPE_LENGTH_DELIMITED;
                    },
                    words[i + 1].endsWith("*"),
                    type.equals("uint32"),
                    Character.isUpperCase(type.charAt(0)) ? named(type, shapes) : null));
      }
    }
    return named("Replay", shapes);
  }

  private static MessageShape named(String name, Map<String, MessageShape> shapes) {
    return shapes.computeIfAbsent(name, unused -> new MessageShape(new ArrayList<>()));
  }
}
