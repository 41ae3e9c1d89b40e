package terrarium.analysis.sql;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import terrarium.world.Field;

/** The columns of a table: some fixed ones, and then those that a game's schema brings. */
final class Columns {
  private final Map<String, String> types = new LinkedHashMap<>();
  private final Map<String, Integer> places = new HashMap<>();
  private final int fixed;

  /** Names and types, by turns. */
  Columns(String... namesAndTypes) {
    for (int i = 0; i < namesAndTypes.length; i += 2) {
      types.put(namesAndTypes[i], namesAndTypes[i + 1]);
    }
    fixed = types.size();
  }

  void add(Field field) {
    add(
        field.name(),
        switch (field.type()) {
          case NUMBER -> field.decimals() == 0 ? Rows.INTEGER : Rows.DECIMAL;
          case EXACT -> Rows.DECIMAL;
          case REFERENCE -> Rows.INTEGER;
          case FLAG -> Rows.FLAG;
          case CHOICE -> Rows.TEXT;
        });
  }

  /**
   * Fields with one name share a column, of a type that holds them all. A name that SQL would
   * confuse gets an underscore.
   */
  void add(String name, String type) {
    int place =
        places.computeIfAbsent(
            name,
            unseen -> {
              StringBuilder column = new StringBuilder(name.replace('-', '_'));
              while (column.isEmpty()
                  || types.keySet().stream().anyMatch(column.toString()::equalsIgnoreCase)) {
                column.append('_');
              }
              types.put(column.toString(), type);
              return types.size() - 1;
            });
    types.merge(
        List.copyOf(types.keySet()).get(place),
        type,
        (old, also) ->
            old.equals(also)
                ? old
                : Set.of(Rows.INTEGER, Rows.DECIMAL).containsAll(List.of(old, also))
                    ? Rows.DECIMAL
                    : Rows.TEXT);
  }

  List<@Nullable Object> row(@Nullable Object... fixedValues) {
    return Arrays.asList(Arrays.copyOf(fixedValues, Math.max(fixed, types.size())));
  }

  void set(List<@Nullable Object> row, String name, @Nullable Object value) {
    row.set(requireNonNull(places.get(name)), value);
  }

  Rows of(Consumer<Consumer<List<@Nullable Object>>> source) {
    return new Rows(types, source);
  }
}
