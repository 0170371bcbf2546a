package dev.forager.dialect.internal.sql;

import static java.util.stream.Collectors.joining;

import dev.forager.dialect.internal.Formats;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Turns Snowflake's statements on Iceberg tables into those of Hive that need the same privileges.
 * The clauses of a CREATE travel as table properties, which the storage handler takes, and a
 * closing comment tells the dialect's hook what the statement was.
 */
public final class IcebergStatements {
  private static final String MARK = " /* ICEBERG */";
  private static final String IF_EXISTS_MARK = " /* IF EXISTS */" + MARK;
  private static final String PREFIX = "forager.iceberg.";

  private final Cursor cursor;
  private final Map<String, String> properties = new LinkedHashMap<>();

  private IcebergStatements(Cursor cursor) {
    this.cursor = cursor;
  }

  public static boolean isTranslated(String statement) {
    return statement.endsWith(MARK);
  }

  public static boolean saysIfExists(String statement) {
    return statement.endsWith(IF_EXISTS_MARK);
  }

  /** Empty for any other statement. */
  static Optional<String> translate(String statement, Predicate<String> hasClass) {
    Sql sql = new Sql(statement, true);
    int start = sql.start();
    if (sql.has(start, "CREATE", "OR", "REPLACE", "ICEBERG", "TABLE")) {
      throw new RefusedStatementException(
          "CREATE OR REPLACE ICEBERG TABLE is not supported: drop the table, then create it");
    }
    Token verb = sql.at(start);
    if (!verb.is("CREATE", "ALTER", "DROP", "DESCRIBE", "DESC", "SHOW")
        || !sql.has(start + 1, "ICEBERG", verb.is("SHOW") ? "TABLES" : "TABLE")) {
      return Optional.empty();
    }
    String name = (verb.text + " ICEBERG " + sql.at(start + 2).text).toUpperCase(Locale.ROOT);
    if (!hasClass.test(Formats.ICEBERG_HANDLER)) {
      throw new RefusedStatementException(name + " needs forager-iceberg.jar");
    }
    Cursor cursor = new Cursor(sql, start + 3, name);
    String translated = new IcebergStatements(cursor).translate(verb);
    cursor.expectEnd();
    return Optional.of(sql.before(start) + translated);
  }

  private String translate(Token verb) {
    if (verb.is("CREATE")) {
      return create();
    }
    if (verb.is("SHOW")) {
      return show() + MARK;
    }
    if (verb.is("DESCRIBE", "DESC")) {
      return "DESCRIBE " + cursor.tableName() + MARK;
    }
    String mark = cursor.accept("IF", "EXISTS") ? IF_EXISTS_MARK : MARK;
    return (verb.is("DROP") ? drop() : alter()) + mark;
  }

  private String create() {
    String head =
        "CREATE EXTERNAL TABLE "
            + (cursor.accept("IF", "NOT", "EXISTS") ? "IF NOT EXISTS " : "")
            + cursor.tableName();
    put("columns", cursor.enclosed());
    while (!cursor.isAtEnd()) {
      option();
    }
    properties.put("external.table.purge", "'true'");
    return head + " STORED BY '" + Formats.ICEBERG_HANDLER + "'" + tableProperties();
  }

  private void option() {
    if (cursor.accept("CLUSTER", "BY")) {
      put("cluster.by", cursor.enclosed());
    } else if (cursor.accept("PARTITION", "BY")) {
      put("partition.by", cursor.enclosed());
    } else if (cursor.accept("BASE_LOCATION", "=")) {
      properties.put(PREFIX + "base.location", cursor.string());
    } else if (cursor.accept("COMMENT", "=")) {
      properties.put("comment", cursor.string());
    } else if (cursor.accept("CATALOG", "=") || cursor.accept("EXTERNAL_VOLUME", "=")) {
      cursor.skipValue();
    } else {
      throw cursor.expected(
          "CLUSTER BY, PARTITION BY, CATALOG, EXTERNAL_VOLUME, BASE_LOCATION or COMMENT");
    }
  }

  private String alter() {
    String table = cursor.tableName();
    cursor.expect("ALTER", "COLUMN");
    String column = cursor.name().text;
    cursor.expect("SET", "DATA", "TYPE");
    String type = cursor.restBefore("RENAME", "FIELDS");
    return "ALTER TABLE "
        + table
        + " "
        + Carrier.SET_DATA_TYPE.clause(
            Arrays.asList(column, type, Boolean.toString(cursor.accept("RENAME", "FIELDS"))));
  }

  /**
   * Nothing refers to a table in Hive as a foreign key does in Snowflake, so CASCADE and RESTRICT
   * mean the same.
   */
  private String drop() {
    String table = cursor.tableName();
    if (!cursor.accept("CASCADE")) {
      cursor.accept("RESTRICT");
    }
    return "DROP TABLE IF EXISTS " + table;
  }

  private String show() {
    String like = cursor.accept("LIKE") ? " LIKE " + cursor.string().toLowerCase(Locale.ROOT) : "";
    boolean isElsewhere =
        cursor.accept("IN", "SCHEMA") || cursor.accept("IN", "DATABASE") || cursor.accept("IN");
    return "SHOW TABLES"
        + (isElsewhere ? " IN " + Sql.quoteName(cursor.name().content()) : "")
        + like;
  }

  private void put(String name, String text) {
    properties.put(PREFIX + name, Sql.quoteString(text));
  }

  private String tableProperties() {
    return properties.entrySet().stream()
        .map(property -> "'" + property.getKey() + "'=" + property.getValue())
        .collect(joining(", ", " TBLPROPERTIES (", ")"));
  }
}
