package terrarium.analysis.sql;

import java.io.OutputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.export.Json;
import terrarium.export.TextTable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.dataformat.csv.CsvMapper;

/**
 * A table whose rows are made as they are asked for.
 *
 * @param columns each one's name and SQL type
 * @param source hands over each row; a value is a String, Number, Boolean or null
 */
public record Rows(Map<String, String> columns, Consumer<Consumer<List<@Nullable Object>>> source) {
  static final String TEXT = "VARCHAR";
  static final String INTEGER = "BIGINT";
  static final String DECIMAL = "DOUBLE";
  static final String FLAG = "BOOLEAN";

  /** Text that a spreadsheet would run as a formula gets an apostrophe in front. */
  public void writeCsv(OutputStream out) {
    try (JsonGenerator csv =
        CsvMapper.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build()
            .createGenerator(out)) {
      Consumer<Collection<? extends @Nullable Object>> writer =
          row -> {
            csv.writeStartArray();
            row.forEach(
                value ->
                    Json.write(
                        csv,
                        value instanceof String text
                                && !text.isEmpty()
                                && "=+-@\t\r".indexOf(text.charAt(0)) >= 0
                            ? "'" + text
                            : value == null ? "" : value));
            csv.writeEndArray();
          };
      writer.accept(columns.keySet());
      source.accept(writer::accept);
    }
  }

  /** An array of objects. */
  public void writeJson(OutputStream out) {
    List<String> names = List.copyOf(columns.keySet());
    try (JsonGenerator json = Json.generator(out)) {
      json.writeStartArray();
      source.accept(
          row -> {
            json.writeStartObject();
            IntStream.range(0, names.size())
                .forEach(column -> Json.write(json.writeName(names.get(column)), row.get(column)));
            json.writeEndObject();
          });
      json.writeEndArray().writeRaw('\n');
    }
  }

  public TextTable table() {
    TextTable table = new TextTable().add(List.copyOf(columns.keySet()));
    source.accept(
        row -> table.add(row.stream().map(value -> Objects.toString(value, "")).toList()));
    return table;
  }
}
