package terrarium.analysis.sql;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;

/** A query's result as plain values: lists, maps, numbers, booleans, text and null. */
final class ResultRows {
  private ResultRows() {}

  /** Carries a failure through a reader, which cannot throw it. */
  private static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failure(SQLException cause) {
      super(cause);
    }
  }

  static void read(ResultSet result, Consumer<Rows> reader) throws SQLException {
    Map<String, String> columns = new LinkedHashMap<>();
    List<String> labels = new ArrayList<>();
    for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
      labels.add(result.getMetaData().getColumnLabel(column));
    }
    for (int column = 1; column <= labels.size(); column++) {
      String name = labels.get(column - 1);
      // A repeated name gets a number, and never takes the name of another column.
      boolean isRepeat = columns.containsKey(name);
      while (isRepeat && (columns.containsKey(name) || labels.contains(name))) {
        name += "_" + column;
      }
      columns.put(name, result.getMetaData().getColumnTypeName(column));
    }
    try {
      reader.accept(new Rows(columns, sink -> drain(result, columns.size(), sink)));
    } catch (Failure e) {
      throw (SQLException) requireNonNull(e.getCause());
    }
  }

  private static void drain(ResultSet result, int width, Consumer<List<@Nullable Object>> sink) {
    try {
      while (result.next()) {
        List<@Nullable Object> row = new ArrayList<>();
        for (int column = 1; column <= width; column++) {
          row.add(plain(result.getObject(column)));
        }
        sink.accept(row);
      }
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  private static @Nullable Object plain(@Nullable Object value) throws SQLException {
    if (value instanceof java.sql.Array array) {
      List<@Nullable Object> elements = new ArrayList<>();
      for (Object element : (Object[]) array.getArray()) {
        elements.add(plain(element));
      }
      return elements;
    } else if (value instanceof DuckDBStruct struct) {
      return plain(struct.getMap());
    } else if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> members = new LinkedHashMap<>();
      for (Map.Entry<?, ?> member : map.entrySet()) {
        members.put(String.valueOf(member.getKey()), plain(member.getValue()));
      }
      return members;
    } else if (value instanceof BigInteger huge) {
      return new BigDecimal(huge);
    } else if (value instanceof Float single) {
      return Double.valueOf(single.toString());
    }
    return value == null || value instanceof Number || value instanceof Boolean
        ? value
        : value.toString();
  }
}
