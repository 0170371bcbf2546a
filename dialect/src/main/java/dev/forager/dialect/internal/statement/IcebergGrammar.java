package dev.forager.dialect.internal.statement;

import static java.util.stream.Collectors.joining;

import dev.forager.common.internal.hive.EvolutionContext;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.sql.RefusedStatementException;
import dev.forager.core.internal.sql.Token;
import dev.forager.core.internal.sql.TokenCursor;
import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Reads Snowflake's statements on Iceberg tables. The clauses of a CREATE become table properties,
 * which the storage handler takes.
 */
public final class IcebergGrammar {
  private final TokenCursor cursor;
  private final Map<String, String> properties = new LinkedHashMap<>();

  private IcebergGrammar(TokenCursor cursor) {
    this.cursor = cursor;
  }

  /** Empty for any other statement. */
  public static Optional<String> translate(String statement, Predicate<String> hasClass) {
    TokenizedSql sql = TokenizedSql.ofSnowflake(statement);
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
    if (!hasClass.test(ForagerClasses.ICEBERG_HANDLER)) {
      throw new RefusedStatementException(name + " needs forager-iceberg.jar");
    }
    TokenCursor cursor = new TokenCursor(sql, start + 3, name);
    IcebergGrammar grammar = new IcebergGrammar(cursor);
    String translated =
        verb.is("CREATE")
            ? sql.before(start) + grammar.create()
            : grammar.statement(verb).submit(sql.before(start));
    cursor.expectEnd();
    return Optional.of(translated);
  }

  private VendorStatement statement(Token verb) {
    if (verb.is("SHOW")) {
      return show();
    }
    if (verb.is("DESCRIBE", "DESC")) {
      return new IcebergStatement("DESCRIBE " + cursor.tableName(), false);
    }
    boolean ifExists = cursor.accept("IF", "EXISTS");
    return verb.is("DROP") ? drop(ifExists) : alter(ifExists);
  }

  private String create() {
    String head =
        "CREATE EXTERNAL TABLE "
            + (cursor.accept("IF", "NOT", "EXISTS") ? "IF NOT EXISTS " : "")
            + cursor.tableName();
    putEnclosed(LakeProperties.ICEBERG_COLUMNS);
    while (!cursor.isAtEnd()) {
      option();
    }
    properties.put("external.table.purge", "'true'");
    return properties.entrySet().stream()
        .map(property -> "'" + property.getKey() + "'=" + property.getValue())
        .collect(
            joining(
                ", ",
                head + " STORED BY '" + ForagerClasses.ICEBERG_HANDLER + "' TBLPROPERTIES (",
                ")"));
  }

  private void option() {
    if (cursor.accept("CLUSTER", "BY")) {
      putEnclosed(LakeProperties.ICEBERG_CLUSTER_BY);
    } else if (cursor.accept("PARTITION", "BY")) {
      putEnclosed(LakeProperties.ICEBERG_PARTITION_BY);
    } else if (cursor.accept("BASE_LOCATION", "=")) {
      properties.put(LakeProperties.ICEBERG_BASE_LOCATION.name(), cursor.string());
    } else if (cursor.accept("COMMENT", "=")) {
      properties.put("comment", cursor.string());
    } else if (cursor.accept("CATALOG", "=") || cursor.accept("EXTERNAL_VOLUME", "=")) {
      cursor.skipValue();
    } else {
      throw cursor.expected(
          "CLUSTER BY, PARTITION BY, CATALOG, EXTERNAL_VOLUME, BASE_LOCATION or COMMENT");
    }
  }

  private void putEnclosed(Property<String> clause) {
    properties.put(clause.name(), TokenizedSql.quoteString(cursor.enclosed()));
  }

  private VendorStatement alter(boolean ifExists) {
    String table = cursor.tableName();
    Map<String, String> clauses = new HashMap<>();
    if (cursor.accept("ADD", "COLUMN") || cursor.accept("ADD")) {
      clauses.put(EvolutionContext.ADDED, cursor.restBefore());
    } else if (cursor.accept("DROP", "COLUMN") || cursor.accept("DROP")) {
      clauses.put(EvolutionContext.DROPPED, cursor.restBefore());
    } else if (cursor.accept("RENAME", "COLUMN")) {
      clauses.put(EvolutionContext.COLUMN, cursor.name().text);
      cursor.expect("TO");
      clauses.put(EvolutionContext.NEW_NAME, cursor.name().text);
    } else if (cursor.accept("ALTER", "COLUMN")) {
      clauses.put(EvolutionContext.COLUMN, cursor.name().text);
      cursor.expect("SET", "DATA", "TYPE");
      clauses.put(EvolutionContext.TYPE, cursor.restBefore("RENAME", "FIELDS"));
      clauses.put(
          EvolutionContext.RENAMES_FIELDS, Boolean.toString(cursor.accept("RENAME", "FIELDS")));
    } else {
      throw cursor.expected("ALTER COLUMN, ADD COLUMN, RENAME COLUMN or DROP COLUMN");
    }
    return new AlterIcebergColumn(table, ifExists, clauses);
  }

  /**
   * Nothing refers to a table in Hive as a foreign key does in Snowflake, so CASCADE and RESTRICT
   * mean the same.
   */
  private VendorStatement drop(boolean ifExists) {
    String table = cursor.tableName();
    if (!cursor.accept("CASCADE")) {
      cursor.accept("RESTRICT");
    }
    return new IcebergStatement("DROP TABLE IF EXISTS " + table, ifExists);
  }

  private VendorStatement show() {
    String like = cursor.accept("LIKE") ? " LIKE " + cursor.string().toLowerCase(Locale.ROOT) : "";
    boolean isElsewhere =
        cursor.accept("IN", "SCHEMA") || cursor.accept("IN", "DATABASE") || cursor.accept("IN");
    return new ShowIcebergTables(
        "SHOW TABLES"
            + (isElsewhere ? " IN " + TokenizedSql.quoteName(cursor.name().content()) : "")
            + like);
  }
}
