package terrarium.analysis.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.world.Field;

/** The columns of a table: some fixed ones, and then those that a game's schema brings. */
final class Columns {
  private final Map<String, String> types = new LinkedHashMap<>();
  private final Map<String, Integer> places = new HashMap<>();

  /** Adds fixed columns, all of one type. */
  Columns with(String type, String... names) {
    Stream.of(names).forEach(name -> types.put(name, type));
    return this;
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

  /** Fields with one name share a column, of a type that holds them all. */
  void add(String name, String type) {
    int place =
        places.computeIfAbsent(
            name,
            unseen -> {
              List<String> taken = new ArrayList<>(types.keySet());
              taken.add("replay");
              types.put(freeName(name, taken), type);
              return types.size() - 1;
            });
    types.merge(List.copyOf(types.keySet()).get(place), type, Columns::typeOfBoth);
  }

  private static String typeOfBoth(String one, String other) {
    if (one.equals(other)) {
      return one;
    }
    return Set.of(Rows.INTEGER, Rows.DECIMAL).containsAll(List.of(one, other))
        ? Rows.DECIMAL
        : Rows.TEXT;
  }

  /** A name with as many underscores after it as keep SQL from confusing it with the others. */
  static String freeName(String wanted, Collection<String> taken) {
    StringBuilder name = new StringBuilder(wanted.replace('-', '_'));
    while (name.isEmpty() || taken.stream().anyMatch(name.toString()::equalsIgnoreCase)) {
      name.append('_');
    }
    return name.toString();
  }

  /** Each one's name and SQL type. */
  Map<String, String> types() {
    return types;
  }

  /** A row that starts with these values, and is otherwise null. */
  List<@Nullable Object> row(@Nullable Object... fixedValues) {
    return Arrays.asList(Arrays.copyOf(fixedValues, types.size(), Object[].class));
  }

  int placeOf(String field) {
    return requireNonNull(places.get(field));
  }

  void set(List<@Nullable Object> row, String field, @Nullable Object value) {
    row.set(placeOf(field), value);
  }
}
