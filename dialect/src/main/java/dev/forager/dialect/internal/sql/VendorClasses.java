package dev.forager.dialect.internal.sql;

import dev.forager.core.internal.sql.RefusedStatementException;
import dev.forager.core.internal.sql.Token;
import dev.forager.core.internal.sql.TokenizedSql;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Gives new Hudi, Paimon and Iceberg tables Forager's classes, where their jars are present. */
public final class VendorClasses {
  public static final String PAIMON_HANDLER = "org.apache.paimon.hive.PaimonStorageHandler";
  private static final String HIVES_ICEBERG_HANDLER =
      "org.apache.iceberg.mr.hive.HiveIcebergStorageHandler";
  private static final List<String> HUDI_INPUT_FORMATS =
      Arrays.asList(
          "org.apache.hudi.hadoop.HoodieParquetInputFormat",
          "org.apache.hudi.hadoop.realtime.HoodieParquetRealtimeInputFormat");

  private VendorClasses() {}

  public static boolean isHudiInputFormat(String name) {
    return HUDI_INPUT_FORMATS.contains(name);
  }

  public static void replace(TokenizedSql sql, Predicate<String> hasClass) {
    if (!sql.at(sql.start()).is("CREATE")) {
      return;
    }
    if (stringsAfter(sql, "INPUTFORMAT").anyMatch(i -> isHudiInputFormat(sql.at(i).content()))
        && hasClass.test(ForagerClasses.HUDI_SERDE)) {
      stringsAfter(sql, "SERDE")
          .forEach(i -> sql.replace(i, TokenizedSql.quoteString(ForagerClasses.HUDI_SERDE)));
      stringsAfter(sql, "INPUTFORMAT")
          .forEach(i -> sql.replace(i, TokenizedSql.quoteString(ForagerClasses.HUDI_INPUT)));
      stringsAfter(sql, "OUTPUTFORMAT")
          .forEach(i -> sql.replace(i, TokenizedSql.quoteString(ForagerClasses.HUDI_OUTPUT)));
    }
    stringsAfter(sql, "STORED", "BY")
        .filter(
            i ->
                sql.at(i).content().equals(PAIMON_HANDLER)
                    && hasClass.test(ForagerClasses.PAIMON_HANDLER))
        .forEach(i -> sql.replace(i, TokenizedSql.quoteString(ForagerClasses.PAIMON_HANDLER)));
    if (stringsAfter(sql, "STORED", "BY")
        .anyMatch(
            i ->
                Arrays.asList(PAIMON_HANDLER, ForagerClasses.PAIMON_HANDLER)
                    .contains(sql.at(i).content()))) {
      disablePrimaryKey(sql);
    }
    IntStream.range(0, sql.size())
        .filter(
            i ->
                sql.has(i - 2, "STORED", "BY")
                    && (sql.at(i).is("ICEBERG")
                        || (sql.at(i).kind == Token.Kind.STRING
                            && sql.at(i).content().equals(HIVES_ICEBERG_HANDLER))))
        .filter(
            i ->
                hasClass.test(ForagerClasses.ICEBERG_HANDLER)
                    && !hasClass.test(HIVES_ICEBERG_HANDLER))
        .forEach(i -> replaceIcebergHandler(sql, i));
  }

  private static void replaceIcebergHandler(TokenizedSql sql, int handler) {
    sql.replace(handler, TokenizedSql.quoteString(ForagerClasses.ICEBERG_HANDLER));
    if (sql.has(handler + 1, "STORED", "AS", "PARQUET")) {
      IntStream.rangeClosed(handler + 1, handler + 3).forEach(i -> sql.replace(i, ""));
    } else if (sql.has(handler + 1, "STORED", "AS")) {
      throw new RefusedStatementException(
          "Forager writes Iceberg tables in Parquet alone: leave STORED AS out");
    }
  }

  /** Hive takes only a key that it need not enforce. Paimon enforces it. */
  private static void disablePrimaryKey(TokenizedSql sql) {
    for (int i = 0; i < sql.size(); i++) {
      if (sql.has(i, "PRIMARY", "KEY")) {
        int last = sql.at(i + 2).is("(") ? sql.afterParentheses(i + 2) - 1 : i + 1;
        if (sql.at(last + 1).is(",", ")")) {
          sql.replace(last, sql.at(last).text + " DISABLE NOVALIDATE");
        }
      }
    }
  }

  private static IntStream stringsAfter(TokenizedSql sql, String... words) {
    return IntStream.range(0, sql.size())
        .filter(i -> sql.at(i).kind == Token.Kind.STRING && sql.has(i - words.length, words));
  }
}
