package terrarium.analysis.sql;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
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
 * @param source hands over each row; a value is a String, Number, Boolean or null, or a List or Map
 *     of such
 */
public record Rows(Map<String, String> columns, Consumer<Consumer<List<@Nullable Object>>> source) {
  static final String TEXT = "VARCHAR";
  static final String INTEGER = "BIGINT";
  static final String DECIMAL = "DOUBLE";
  static final String FLAG = "BOOLEAN";
  private static final int PAGE_ROWS = 20_000;

  /** From rows by column name. The columns are all that any row has, in order of first use. */
  public static Rows of(List<Map<String, @Nullable Object>> rows) {
    Map<String, String> columns = new LinkedHashMap<>();
    rows.forEach(row -> row.keySet().forEach(column -> columns.put(column, "")));
    return new Rows(
        columns,
        sink ->
            rows.forEach(
                row ->
                    sink.accept(
                        columns.keySet().stream().<@Nullable Object>map(row::get).toList())));
  }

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
            row.forEach(value -> Json.write(csv, cellOf(value)));
            csv.writeEndArray();
          };
      writer.accept(columns.keySet());
      source.accept(writer::accept);
    }
  }

  private static Object cellOf(@Nullable Object value) {
    if (value instanceof String text) {
      return !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
    return value instanceof Number || value instanceof Boolean ? value : textOf(value);
  }

  private static String textOf(@Nullable Object value) {
    return value instanceof List || value instanceof Map
        ? Json.text(value)
        : Objects.toString(value, "");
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

  /**
   * Aligned lines under a heading. So that memory is bounded, each page has its own widths. It
   * returns the number of rows.
   */
  public long writeLines(Consumer<String> lines) {
    LongAdder count = new LongAdder();
    List<List<String>> page = new ArrayList<>(List.of(List.copyOf(columns.keySet())));
    Runnable flush =
        () -> {
          TextTable table = new TextTable();
          page.forEach(table::add);
          table.lines().forEach(lines);
          page.clear();
        };
    source.accept(
        row -> {
          page.add(row.stream().map(Rows::textOf).toList());
          count.increment();
          if (page.size() == PAGE_ROWS) {
            flush.run();
          }
        });
    flush.run();
    return count.sum();
  }
}
