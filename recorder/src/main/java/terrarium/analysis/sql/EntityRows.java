package terrarium.analysis.sql;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Table;

/** Turns the entities of one kind into rows, each with its tick and its id first. */
final class EntityRows {
  private final Table table;

  private final int[] places;
  private final List<IntFunction<@Nullable Object>> readers;
  private final List<@Nullable Object> row;

  EntityRows(Table table, Columns columns) {
    this.table = table;
    List<Field> fields = table.kind().fields();
    places = fields.stream().map(Field::name).mapToInt(columns::placeOf).toArray();
    readers = fields.stream().map(this::readerOf).toList();
    row = columns.row();
  }

  /** As {@link Table#value}, without its search by name and its BigDecimal for every value. */
  private IntFunction<@Nullable Object> readerOf(Field field) {
    if (field.type() == Field.Type.EXACT) {
      return table.exact(field)::get;
    }
    Column column = table.column(field);
    if (field.type() != Field.Type.NUMBER) {
      return id -> field.valueOf(column.get(id));
    }
    double scale = Math.pow(10, field.decimals());
    return field.decimals() == 0
        ? id -> column.get(id) == Field.NO_NUMBER ? null : column.get(id)
        : id -> column.get(id) == Field.NO_NUMBER ? null : column.get(id) / scale;
  }

  /** Hands over one list, again and again. */
  void emit(int tick, Consumer<List<@Nullable Object>> sink) {
    row.set(0, tick);
    for (int id = 0; id < table.idLimit(); id++) {
      if (table.has(id)) {
        row.set(1, id);
        for (int field = 0; field < places.length; field++) {
          row.set(places[field], readers.get(field).apply(id));
        }
        sink.accept(row);
      }
    }
  }
}
