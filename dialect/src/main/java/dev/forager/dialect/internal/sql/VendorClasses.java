package dev.forager.dialect.internal.sql;

import dev.forager.dialect.internal.Formats;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Gives the manuals' Hudi and Paimon tables Forager's classes, where their jars are present. */
final class VendorClasses {
  private static final List<String> HUDI_INPUT_FORMATS =
      Arrays.asList(
          "org.apache.hudi.hadoop.HoodieParquetInputFormat",
          "org.apache.hudi.hadoop.realtime.HoodieParquetRealtimeInputFormat");

  private VendorClasses() {}

  static void replace(Sql sql, Predicate<String> hasClass) {
    if (!sql.at(sql.start()).is("CREATE")) {
      return;
    }
    if (stringsAfter(sql, "INPUTFORMAT")
            .anyMatch(i -> HUDI_INPUT_FORMATS.contains(sql.at(i).content()))
        && hasClass.test(Formats.HUDI_SERDE)) {
      stringsAfter(sql, "SERDE").forEach(i -> sql.replace(i, Sql.quoteString(Formats.HUDI_SERDE)));
      stringsAfter(sql, "INPUTFORMAT")
          .forEach(i -> sql.replace(i, Sql.quoteString(Formats.HUDI_INPUT)));
      stringsAfter(sql, "OUTPUTFORMAT")
          .forEach(i -> sql.replace(i, Sql.quoteString(Formats.HUDI_OUTPUT)));
    }
    stringsAfter(sql, "STORED", "BY")
        .filter(
            i ->
                sql.at(i).content().equals("org.apache.paimon.hive.PaimonStorageHandler")
                    && hasClass.test(Formats.PAIMON_HANDLER))
        .forEach(i -> sql.replace(i, Sql.quoteString(Formats.PAIMON_HANDLER)));
  }

  private static IntStream stringsAfter(Sql sql, String... words) {
    return IntStream.range(0, sql.size())
        .filter(i -> sql.at(i).kind == Token.Kind.STRING && sql.has(i - words.length, words));
  }
}
