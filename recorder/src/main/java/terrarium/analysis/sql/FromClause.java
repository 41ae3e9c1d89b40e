package terrarium.analysis.sql;

import static java.util.Objects.requireNonNull;
import static terrarium.analysis.sql.ParsedSql.is;
import static terrarium.analysis.sql.ParsedSql.nameIn;
import static terrarium.analysis.sql.ParsedSql.namesIn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * The tables of one SELECT whose rows count only if they pass its conditions, and which of them are
 * joined on {@code replay}. The right side of a left join is not among them, and neither is any
 * side of a join of another kind.
 */
final class FromClause {
  final List<JsonNode> tables = new ArrayList<>();

  /** Each holds for every row that counts. */
  final List<JsonNode> conditions = new ArrayList<>();

  private final IdentityHashMap<JsonNode, Set<JsonNode>> joined = new IdentityHashMap<>();

  FromClause(JsonNode select) {
    // A sample is drawn before the conditions apply.
    if (!select.hasNonNull("sample")) {
      add(select.path("from_table"));
      addCondition(select.path("where_clause"));
      conditions.forEach(this::joinIfOnReplay);
    }
  }

  /** A table, and those whose rows have the same replay. */
  Set<JsonNode> joinedTo(JsonNode table) {
    return requireNonNull(joined.get(table));
  }

  static String aliasOf(JsonNode table) {
    return nameIn(table, nameIn(table, "alias").isEmpty() ? "table_name" : "alias");
  }

  private void add(JsonNode source) {
    if (source.hasNonNull("sample") || !source.path("column_name_alias").isEmpty()) {
      return;
    }
    if (is(source, "BASE_TABLE") || is(source, "SUBQUERY")) {
      tables.add(source);
      joined.put(source, Set.of(source));
    } else if (is(source, "JOIN")
        && Set.of("regular", "cross").contains(nameIn(source, "ref_type"))) {
      int first = tables.size();
      if (nameIn(source, "join_type").equals("left")) {
        add(source.get("left"));
      } else if (nameIn(source, "join_type").equals("inner")) {
        add(source.get("left"));
        add(source.get("right"));
        addCondition(source.path("condition"));
        if (namesIn(source, "using_columns").contains("replay")) {
          join(tables.subList(first, tables.size()));
        }
      }
    }
  }

  private void addCondition(JsonNode condition) {
    if (is(condition, "CONJUNCTION_AND")) {
      condition.get("children").forEach(this::addCondition);
    } else if (condition.isObject()) {
      conditions.add(condition);
    }
  }

  private void joinIfOnReplay(JsonNode condition) {
    if (is(condition, "COMPARE_EQUAL")) {
      List<List<String>> sides =
          List.of(
              namesIn(condition.get("left"), "column_names"),
              namesIn(condition.get("right"), "column_names"));
      join(
          tables.stream()
              .filter(table -> sides.contains(List.of(aliasOf(table), "replay")))
              .toList());
    }
  }

  private void join(List<JsonNode> some) {
    Set<JsonNode> all = Collections.newSetFromMap(new IdentityHashMap<>());
    some.forEach(table -> all.addAll(joinedTo(table)));
    all.forEach(table -> joined.put(table, all));
  }
}
