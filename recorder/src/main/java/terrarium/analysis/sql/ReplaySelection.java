package terrarium.analysis.sql;

import static terrarium.analysis.sql.ParsedSql.is;
import static terrarium.analysis.sql.ParsedSql.nameIn;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Which replays a SELECT can need of each table. It tries each condition alone on each table that
 * is joined on {@code replay}, with the list of replays standing in for a large table. A trial that
 * fails, as one does if it needs a large table's rows, rules nothing out.
 */
final class ReplaySelection {
  /** A table with one column, {@code replay}. */
  static final String REPLAYS = "memory.internal.replays";

  /** These would pick other rows in the query than in a trial. */
  private static final Pattern UNREPEATABLE =
      Pattern.compile("random|.*uuid.*|nextval|currval|setseed|now|.*current_.*");

  private final Database database;
  private final Set<String> large;
  private final Set<String> all;
  private final ParsedSql trial;
  private final JsonNode replayList;
  private final Map<String, Set<String>> needs = new HashMap<>();
  private final boolean mayNarrow;
  private boolean restsOnRowOrder;

  /** The names of the large tables are in lower case. */
  ReplaySelection(ParsedSql query, Set<String> large, Set<String> all, Database database)
      throws SQLException {
    this.database = database;
    this.large = large;
    this.all = all;
    trial = ParsedSql.of("SELECT DISTINCT replay FROM " + REPLAYS, database).orElseThrow();
    replayList = trial.root().get("from_table");
    mayNarrow =
        query.root().findValues("key").stream()
            .noneMatch(
                cte -> cte.isString() && large.contains(cte.asString().toLowerCase(Locale.ROOT)));
    visit(query.root(), List.of(), new IdentityHashMap<>());
  }

  /** By the large tables that the query reads. */
  Map<String, Set<String>> needs() {
    return needs;
  }

  /**
   * Whether a subquery chose replays. With LIMIT, it breaks ties the same way only on one thread.
   */
  boolean restsOnRowOrder() {
    return restsOnRowOrder;
  }

  private void visit(JsonNode node, List<JsonNode> outerCtes, Map<JsonNode, Set<String>> narrowed) {
    if (is(node, "SHOW_REF") && nameIn(node, "show_type").equals("describe")) {
      return;
    }
    List<JsonNode> ctes =
        Stream.concat(outerCtes.stream(), node.path("cte_map").path("map").valueStream()).toList();
    if (is(node, "SELECT_NODE") && mayNarrow) {
      FromClause from = new FromClause(node);
      from.tables.stream()
          .filter(this::isLarge)
          .forEach(table -> narrowed.put(table, select(table, from, ctes)));
    } else if (isLarge(node)) {
      needs
          .computeIfAbsent(nameIn(node, "table_name"), name -> new HashSet<>())
          .addAll(narrowed.getOrDefault(node, all));
    }
    node.forEach(child -> visit(child, ctes, narrowed));
  }

  private boolean isLarge(JsonNode node) {
    return is(node, "BASE_TABLE") && large.contains(nameIn(node, "table_name"));
  }

  private Set<String> select(JsonNode table, FromClause from, List<JsonNode> ctes) {
    Set<String> selected = new HashSet<>(all);
    for (JsonNode other : from.joinedTo(table)) {
      JsonNode source =
          isLarge(other)
              ? ((ObjectNode) replayList.deepCopy()).put("alias", FromClause.aliasOf(other))
              : other;
      narrow(selected, ctes, source, null);
      from.conditions.forEach(condition -> narrow(selected, ctes, source, condition));
    }
    return selected;
  }

  private void narrow(
      Set<String> selected, List<JsonNode> ctes, JsonNode source, @Nullable JsonNode condition) {
    List<JsonNode> parts = new ArrayList<>(ctes);
    parts.add(source);
    Optional.ofNullable(condition).ifPresent(parts::add);
    if (parts.stream().allMatch(ReplaySelection::isRepeatable)) {
      try {
        List<String> passing = database.texts(trial.textWith(ctes, source, condition, database));
        if (selected.retainAll(new HashSet<>(passing))) {
          restsOnRowOrder |= parts.stream().anyMatch(part -> part.findValue("select_list") != null);
        }
      } catch (SQLException ignored) {
        // The condition is about other tables too.
      }
    }
  }

  private static boolean isRepeatable(JsonNode part) {
    return part.findValues("sample").stream().allMatch(JsonNode::isNull)
        && ParsedSql.functionsIn(part).stream().noneMatch(UNREPEATABLE.asMatchPredicate());
  }
}
