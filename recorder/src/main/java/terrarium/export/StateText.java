package terrarium.export;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import terrarium.world.Field;
import terrarium.world.Table;
import terrarium.world.World;

/** A state as aligned tables, for people. */
public final class StateText {
  private StateText() {}

  public static List<String> lines(World world) {
    List<String> lines = new ArrayList<>(List.of("tick " + world.tick()));
    for (Table table : world.tables()) {
      if (table.count() > 0) {
        lines.add("");
        lines.addAll(rowsOf(table).lines());
      }
    }
    if (!world.events().isEmpty()) {
      lines.add("");
      world.events().forEach(event -> lines.add(event.toString()));
    }
    return lines;
  }

  private static TextTable rowsOf(Table table) {
    TextTable text = new TextTable();
    List<Field> fields = table.kind().fields();
    text.add(
        Stream.concat(Stream.of(table.kind().name()), fields.stream().map(Field::name)).toList());
    for (int id = 0; id < table.idLimit(); id++) {
      if (table.has(id)) {
        List<String> row = new ArrayList<>(List.of(Integer.toString(id)));
        for (Field field : fields) {
          row.add(field.format(table.value(field, id)));
        }
        text.add(row);
      }
    }
    return text;
  }
}
