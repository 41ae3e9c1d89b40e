package terrarium.export;

import java.io.OutputStream;
import java.util.function.IntPredicate;
import terrarium.replay.Playback;
import terrarium.world.Event;
import terrarium.world.Field;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;
import tools.jackson.core.JsonGenerator;

/** States as JSON lines, in the game's own units. */
public final class StateJson {
  private StateJson() {}

  /** One line for each of these ticks that can be read. */
  public static void writeAll(Playback playback, IntPredicate ticks, OutputStream out) {
    try (JsonGenerator json = Json.generator(out)) {
      while (playback.next()) {
        if (ticks.test(playback.world().tick())) {
          write(json, playback.world());
        }
      }
    }
  }

  /** One line. */
  public static void write(World world, OutputStream out) {
    try (JsonGenerator json = Json.generator(out)) {
      write(json, world);
    }
  }

  private static void write(JsonGenerator json, World world) {
    json.writeStartObject().writeNumberProperty("tick", world.tick());
    json.writeObjectPropertyStart("entities");
    for (Table table : world.entities()) {
      writeRows(json.writeName(table.kind().name()), table);
    }
    json.writeEndObject().writeArrayPropertyStart("events");
    for (Event event : world.events()) {
      json.writeStartObject().writeStringProperty("kind", event.kind().name());
      for (Field field : event.kind().fields()) {
        Json.write(json.writeName(field.name()), event.value(field));
      }
      json.writeEndObject();
    }
    writeRows(json.writeEndArray().writeName("actions"), world.actions());
    json.writeArrayPropertyStart("scores");
    for (int seat = 0; seat < world.seats().idLimit(); seat++) {
      Json.write(json, world.seats().value(Schema.SCORE, seat));
    }
    json.writeEndArray().writeEndObject().writeRaw('\n');
  }

  private static void writeRows(JsonGenerator json, Table table) {
    json.writeStartArray();
    for (int id = 0; id < table.idLimit(); id++) {
      if (table.has(id)) {
        json.writeStartObject().writeNumberProperty("id", id);
        for (Field field : table.kind().fields()) {
          Json.write(json.writeName(field.name()), table.value(field, id));
        }
        json.writeEndObject();
      }
    }
    json.writeEndArray();
  }
}
