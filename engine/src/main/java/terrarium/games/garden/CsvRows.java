package terrarium.games.garden;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** Reads the rows under a header, as spreadsheets save them. */
final class CsvRows {
  private static final String SEPARATORS = ",;\t|";

  private CsvRows() {}

  /**
   * The header is the first line with this heading, and what stands beside the heading is the
   * separator.
   */
  static List<InputRow> read(TextFile file, String heading) {
    String edge = "[\" ]*+";
    Matcher header =
        Pattern.compile(
                "(?im)^(?:.*(["
                    + SEPARATORS
                    + "]))?"
                    + edge
                    + heading
                    + edge
                    + "(?:(["
                    + SEPARATORS
                    + "]).*)?$")
            .matcher(file.text());
    if (!header.find()) {
      throw InputException.at(
          file.name(),
          1,
          "expected JSON, or a CSV header with the columns name, species, radius, R, G, B and count");
    }
    char separator =
        Stream.of(header.group(1), header.group(2), ",")
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow()
            .charAt(0);
    int linesAbove = (int) file.text().substring(0, header.start()).lines().count();
    List<InputRow> entries = new ArrayList<>();
    int line = linesAbove + 1;
    try (JsonParser parser =
        new CsvMapper()
            .reader(CsvSchema.emptySchema().withColumnSeparator(separator))
            .createParser(file.text().substring(header.start()))) {
      List<String> keys = List.of();
      for (;
          parser.nextToken() == JsonToken.START_ARRAY;
          line = linesAbove + parser.currentLocation().getLineNr()) {
        List<String> cells = new ArrayList<>();
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
          cells.add(parser.getString());
        }
        List<String> asKeys = cells.stream().map(InputRow::keyOf).toList();
        if (keys.isEmpty()) {
          keys = asKeys;
        } else if (!String.join("", asKeys).isEmpty() && !asKeys.equals(keys)) {
          entries.add(entry(file, line, keys, cells));
        }
      }
    } catch (JacksonException e) {
      throw InputException.at(file.name(), line, "not valid CSV: " + e.getOriginalMessage());
    }
    return entries;
  }

  private static InputRow entry(TextFile file, int line, List<String> keys, List<String> cells) {
    InputRow entry = new InputRow(file.name(), line, new HashMap<>());
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      if (column >= keys.size() && !cell.isBlank()) {
        throw entry.error(
            "the row has more cells than the header; put quotes round a cell that holds the separator");
      }
      // A coefficient is under 7, so a comma in one can only be a decimal comma.
      boolean isCoefficient = column < keys.size() && keys.get(column).matches("[rgb]");
      if (column < keys.size()
          && entry.values().put(keys.get(column), isCoefficient ? cell.replace(',', '.') : cell)
              != null
          && !keys.get(column).isEmpty()) {
        throw entry.error("two columns are named " + keys.get(column) + "; remove one");
      }
    }
    return entry;
  }
}
