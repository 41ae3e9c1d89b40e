package terrarium.replay.codec;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import terrarium.replay.v1.Wire;

class MessageShapeTest {
  @Test
  void theTableIsThatOfTheProtoFile() {
    assertThat(MessageShape.TABLE.lines())
        .containsExactlyElementsOf(
            Wire.getDescriptor().getMessageTypes().stream().map(MessageShapeTest::lineOf).toList());
  }

  private static String lineOf(Descriptor message) {
    return IntStream.rangeClosed(1, message.getFields().size())
        .mapToObj(message::findFieldByNumber)
        .map(field -> field.getName() + ":" + (field.isPacked() ? "packed" : typeOf(field)))
        .collect(joining(" ", message.getName() + " ", ""));
  }

  private static String typeOf(FieldDescriptor field) {
    String type =
        switch (field.getType()) {
          case MESSAGE -> field.getMessageType().getName();
          case STRING -> "text";
          case UINT32 -> "uint32";
          case FIXED64 -> "fixed64";
          case SINT32, SINT64, BOOL, ENUM -> "varint";
          default -> throw new AssertionError("MessageShape has no word for " + field.getType());
        };
    return field.isRepeated() ? type + "*" : type;
  }
}
