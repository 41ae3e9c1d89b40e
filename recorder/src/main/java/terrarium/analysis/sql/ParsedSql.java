package terrarium.analysis.sql;

import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A SELECT as DuckDB parses it: a tree of JSON. */
record ParsedSql(JsonNode root) {
  private static final JsonMapper JSON = new JsonMapper();

  /** Empty unless the text is one SELECT, and names its tables itself. */
  static Optional<ParsedSql> of(String sql, Database database) throws SQLException {
    JsonNode statements = treeOf(sql, database).path("statements");
    return statements.size() == 1
            && Collections.disjoint(functionsIn(statements), Set.of("query", "query_table"))
        ? Optional.of(new ParsedSql(statements.get(0).get("node")))
        : Optional.empty();
  }

  /** The parser's whole answer: its statements, or its error. */
  static JsonNode treeOf(String sql, Database database) throws SQLException {
    return JSON.readTree(
        database.texts("SELECT json_serialize_sql(" + Database.literal(sql) + ")").get(0));
  }

  static List<String> functionsIn(JsonNode tree) {
    return tree.findValuesAsString("function_name");
  }

  /** Whether a node is of a type, such as {@code BASE_TABLE}. */
  static boolean is(JsonNode node, String type) {
    return node.path("type").isString() && node.get("type").asString().equals(type);
  }

  /** A name in a node, in lower case; empty if there is none. */
  static String nameIn(JsonNode node, String key) {
    return node.path(key).asString("").toLowerCase(Locale.ROOT);
  }

  static List<String> namesIn(JsonNode node, String key) {
    return node.path(key)
        .valueStream()
        .map(name -> name.asString().toLowerCase(Locale.ROOT))
        .toList();
  }

  /** The text of this SELECT with other common table expressions, FROM and WHERE. */
  String textWith(List<JsonNode> ctes, JsonNode from, @Nullable JsonNode where, Database database)
      throws SQLException {
    ObjectNode select = (ObjectNode) root.deepCopy();
    select.putObject("cte_map").putArray("map").addAll(ctes);
    select.set("from_table", from);
    select.set("where_clause", where);
    ObjectNode whole = JSON.createObjectNode().put("error", false);
    whole.putArray("statements").addObject().set("node", select);
    return database.texts("SELECT json_deserialize_sql(" + Database.literal(whole) + ")").get(0);
  }
}
