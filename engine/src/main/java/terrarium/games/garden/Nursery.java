package terrarium.games.garden;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.Rng;
import terrarium.game.TextFile;

/** Makes the list of varieties, from a file or at random. */
final class Nursery {
  static final int MAX_VARIETIES = 1000;
  private static final int RANDOM_STOCK = 20;
  private static final int HUNDREDTHS = 100;

  private Nursery() {}

  /** A variety with no count gets the usual stock. */
  static List<Variety> read(TextFile file, @Nullable Integer usualStock) {
    List<InputRow> entries = rowsOf(file);
    if (entries.isEmpty() || entries.size() > MAX_VARIETIES) {
      throw InputException.at(
          file.name(),
          1,
          "a nursery has 1 to " + MAX_VARIETIES + " varieties, not " + entries.size());
    }
    return entries.stream().map(entry -> variety(entry, usualStock)).toList();
  }

  /** Only a name could be misread in silence. */
  static void requireUtf8(TextFile file) {
    for (InputRow row : rowsOf(file)) {
      TextFile.requireUtf8(file.name(), row.line(), row.values().getOrDefault("name", ""));
    }
  }

  private static List<InputRow> rowsOf(TextFile file) {
    if (file.name().toLowerCase(Locale.ROOT).endsWith(".json")
        || file.text().stripLeading().startsWith("{")) {
      return JsonRows.read(file, "varieties");
    }
    return CsvRows.read(file, "species").stream().filter(row -> !holdsTotals(row)).toList();
  }

  /** Such a row has a label like "Total", and no species. */
  private static boolean holdsTotals(InputRow row) {
    return row.has("species")
        ? isTotal(row.text("species"))
        : row.values().values().stream().anyMatch(Nursery::isTotal);
  }

  private static boolean isTotal(String cell) {
    return InputRow.keyOf(cell).matches("((grand|sub-?)?totals?|sum):?");
  }

  private static Variety variety(InputRow entry, @Nullable Integer usualStock) {
    String word = entry.text("species");
    Species species =
        Stream.of(Species.values())
            .filter(known -> known.name().equalsIgnoreCase(word))
            .findFirst()
            .orElseThrow(
                () ->
                    entry.error(
                        "its species must be rhododendron, geranium or begonia, not '"
                            + word
                            + "'"));
    try {
      return new Variety(
          entry.text("name"),
          species,
          entry.integer("radius"),
          Stream.of("R", "G", "B").map(entry::number).toList(),
          entry.has("count") ? Integer.valueOf(entry.integer("count")) : usualStock);
    } catch (IllegalArgumentException e) {
      throw entry.error(String.valueOf(e.getMessage()));
    }
  }

  /** The species take turns, so all three are there. */
  static List<Variety> random(int count, Rng random) {
    List<Variety> varieties = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      Species species = Species.values()[index % Variety.NUTRIENTS];
      int radius = random.nextInt(1, Variety.MAX_RADIUS + 1);
      int made = random.nextInt(HUNDREDTHS * radius / 2, 2 * HUNDREDTHS * radius + 1);
      List<Double> coefficients =
          IntStream.range(0, Variety.NUTRIENTS)
              .mapToObj(
                  nutrient ->
                      (nutrient == species.ordinal() ? made : -random.nextInt(1, made / 2))
                          / (double) HUNDREDTHS)
              .toList();
      varieties.add(
          new Variety(
              species.name().toLowerCase(Locale.ROOT) + " " + (index / Variety.NUTRIENTS + 1),
              species,
              radius,
              coefficients,
              RANDOM_STOCK));
    }
    return varieties;
  }
}
