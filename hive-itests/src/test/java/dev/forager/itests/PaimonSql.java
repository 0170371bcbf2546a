package dev.forager.itests;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.paimon.types.ArrayType;
import org.apache.paimon.types.DataField;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeJsonParser;
import org.apache.paimon.types.MapType;
import org.apache.paimon.types.MultisetType;
import org.apache.paimon.types.RowType;

/** Spells Paimon's types. */
final class PaimonSql {
  private PaimonSql() {}

  /**
   * Parses {@code name TYPE, ...}, with {@code ROW<...>}, {@code ARRAY<...>}, {@code MAP<...>} and
   * {@code MULTISET<...>}.
   */
  static RowType row(String columns) {
    return row(columns, new AtomicInteger());
  }

  private static RowType row(String columns, AtomicInteger ids) {
    return new RowType(
        split(columns).stream()
            .map(column -> column.split(" ", 2))
            .map(parts -> new DataField(ids.getAndIncrement(), parts[0], type(parts[1], ids)))
            .toList());
  }

  private static DataType type(String sql, AtomicInteger ids) {
    int open = sql.indexOf('<');
    if (open < 0 || sql.startsWith("VECTOR")) {
      return DataTypeJsonParser.parseDataType(
          new org.apache.paimon.shade.jackson2.com.fasterxml.jackson.databind.node.TextNode(sql));
    }
    String inner = sql.substring(open + 1, sql.length() - 1);
    return switch (sql.substring(0, open)) {
      case "ROW" -> row(inner, ids);
      case "ARRAY" -> new ArrayType(type(inner, ids));
      case "MULTISET" -> new MultisetType(type(inner, ids));
      default -> new MapType(type(split(inner).get(0), ids), type(split(inner).get(1), ids));
    };
  }

  private static List<String> split(String list) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < list.length(); i++) {
      char c = list.charAt(i);
      depth += c == '<' || c == '(' ? 1 : c == '>' || c == ')' ? -1 : 0;
      if (c == ',' && depth == 0) {
        parts.add(list.substring(start, i).trim());
        start = i + 1;
      }
    }
    parts.add(list.substring(start).trim());
    return parts;
  }
}
