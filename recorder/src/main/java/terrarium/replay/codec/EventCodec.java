package terrarium.replay.codec;

import java.util.Arrays;
import java.util.List;
import terrarium.replay.v1.Wire;
import terrarium.world.Event;
import terrarium.world.EventKind;
import terrarium.world.Schema;

/** Events to and from their messages. */
public final class EventCodec {
  private EventCodec() {}

  public static Wire.Event encode(Schema schema, Event event) {
    int kind = 0;
    while (!event.is(schema.events().get(kind))) {
      kind++;
    }
    Wire.Event.Builder message = Wire.Event.newBuilder().setKind(kind);
    for (int i = 0; i < event.kind().fields().size(); i++) {
      message.addValues(event.get(i));
    }
    return message.build();
  }

  public static Event decode(Schema schema, int seats, Wire.Event message) {
    List<EventKind> kinds = schema.events();
    if (message.getKind() < 0 || message.getKind() >= kinds.size()) {
      throw new IllegalArgumentException("an event is of an unknown kind");
    }
    int[] values = new int[message.getValuesCount()];
    Arrays.setAll(values, message::getValues);
    Event event = new Event(kinds.get(message.getKind()), values);
    boolean aboutSeat = event.is(Schema.FAULT) || event.is(schema.refused());
    if (aboutSeat
        && (event.get(Schema.SEAT) < 0
            || event.get(Schema.SEAT) >= seats
            || event.get(event.is(Schema.FAULT) ? Schema.CAUSE : Schema.REASON) < 0)) {
      throw new IllegalArgumentException("a fault or refusal lacks its seat or its cause");
    }
    return event;
  }
}
