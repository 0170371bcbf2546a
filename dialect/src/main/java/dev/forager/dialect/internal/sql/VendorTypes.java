package dev.forager.dialect.internal.sql;

import dev.forager.core.internal.sql.RefusedStatementException;
import dev.forager.core.internal.sql.Token;
import dev.forager.core.internal.sql.TokenizedSql;
import java.util.stream.IntStream;

/**
 * Translates or refuses MaxCompute's own types, wherever a type stands. Elsewhere those words are
 * names.
 */
public final class VendorTypes {
  private final TokenizedSql sql;

  private VendorTypes(TokenizedSql sql) {
    this.sql = sql;
  }

  public static void translate(TokenizedSql sql) {
    VendorTypes types = new VendorTypes(sql);
    types.inExpressions();
    types.inDefinition(sql.start());
  }

  private void inExpressions() {
    for (int i = 0; i < sql.size(); i++) {
      if (sql.at(i).is("TIMESTAMP_NTZ") && sql.at(i + 1).kind == Token.Kind.STRING) {
        type(i);
      } else if (sql.has(i, "CAST", "(")) {
        outermost(i + 1).filter(index -> sql.at(index).is("AS")).forEach(index -> type(index + 1));
      }
    }
  }

  private void inDefinition(int start) {
    int table = start + 1;
    while (sql.at(table)
        .is("OR", "REPLACE", "TEMPORARY", "TRANSACTIONAL", "EXTERNAL", "MANAGED", "REMOTE")) {
      table++;
    }
    if (!sql.at(start).is("CREATE", "ALTER") || !sql.at(table).is("TABLE", "MACRO")) {
      return;
    }
    int afterName =
        sql.afterName(sql.has(table + 1, "IF", "NOT", "EXISTS") ? table + 4 : table + 1);
    for (int i = afterName; i < sql.size() && !sql.at(i).is("SELECT"); i = next(i)) {
      if (sql.at(i).is("(")
          && (i == afterName
              || sql.at(i - 1).is("COLUMNS", "COLUMN")
              || sql.has(i - 2, "PARTITIONED", "BY"))) {
        columns(i);
      } else if (sql.at(start).is("ALTER") && sql.at(i).is("CHANGE")) {
        type(sql.at(i + 1).is("COLUMN") ? i + 4 : i + 3);
        return;
      }
    }
  }

  private void columns(int open) {
    int end = sql.afterParentheses(open);
    for (int separator = open; separator < end - 1; ) {
      int i =
          sql.at(separator + 1).is("CONSTRAINT") || sql.at(separator + 2).is(",")
              ? separator + 1
              : type(separator + 2);
      while (i < end && !sql.at(i).is(",")) {
        i = next(i);
      }
      separator = i;
    }
  }

  /** The indexes within the parentheses but within no others. */
  private IntStream outermost(int open) {
    IntStream.Builder indexes = IntStream.builder();
    for (int i = open + 1, end = sql.afterParentheses(open); i < end; i = next(i)) {
      indexes.add(i);
    }
    return indexes.build();
  }

  private int next(int index) {
    return sql.at(index).is("(") ? sql.afterParentheses(index) : index + 1;
  }

  /** Returns the index after the type's name, or after its angle brackets. */
  private int type(int index) {
    Token name = sql.at(index);
    if (name.is("DATETIME")) {
      throw new RefusedStatementException("Hive has no DATETIME type: use TIMESTAMP");
    }
    if (name.is("JSON")) {
      throw new RefusedStatementException(
          "Hive has no JSON type: use STRING for the text, or STRUCT, MAP or ARRAY for its parts");
    }
    if (name.is("TIMESTAMP_NTZ")) {
      sql.replace(index, "TIMESTAMP");
    }
    if (!sql.at(index + 1).is("<")) {
      return index + 1;
    }
    int i = index + 1;
    while (sql.at(i).is("<", ",")) {
      i = type(name.is("STRUCT") ? i + 3 : i + 1);
      while (i < sql.size() && !sql.at(i).is(",", ">")) {
        i = next(i);
      }
    }
    return i + 1;
  }
}
