package dev.forager.dialect.internal.sql;

import dev.forager.core.internal.sql.Token;
import dev.forager.core.internal.sql.TokenizedSql;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Gives the manuals' Hudi and Paimon tables Forager's classes, where their jars are present. */
public final class VendorClasses {
  public static final String PAIMON_HANDLER = "org.apache.paimon.hive.PaimonStorageHandler";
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
  }

  private static IntStream stringsAfter(TokenizedSql sql, String... words) {
    return IntStream.range(0, sql.size())
        .filter(i -> sql.at(i).kind == Token.Kind.STRING && sql.has(i - words.length, words));
  }
}
