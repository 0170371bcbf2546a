package dev.forager.itests;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.iceberg.Table;

/** The formats that Forager creates and writes. */
enum WritableLake {
  ICEBERG(Iceberg.STORED_BY),
  PAIMON(Paimon.STORED_BY);

  final String storedBy;

  WritableLake(String storedBy) {
    this.storedBy = storedBy;
  }

  /**
   * A table in which {@code part} and {@code id} tell the rows apart, and {@code part} partitions
   * them.
   */
  void createKeyed(Hive hive, String table, String otherColumns, String... properties)
      throws SQLException {
    List<String> all = new ArrayList<>(List.of(properties));
    if (this == PAIMON) {
      all.addAll(List.of("primary-key", "part,id"));
    }
    hive.create(
        table,
        "(id INT, " + otherColumns + ") PARTITIONED BY (part STRING)" + storedBy,
        all.toArray(String[]::new));
  }

  /** By the format's own library, each with {@code |} between its values. */
  List<String> rows(Hive hive, String table) throws IOException, SQLException {
    if (this == PAIMON) {
      return Paimon.at(hive.folder(table)).rows();
    }
    Table iceberg = Iceberg.open(hive, table);
    // Under a delete file, Iceberg's reader adds each row's position.
    return Iceberg.rows(iceberg).stream()
        .map(
            row ->
                Stream.of(row.replaceAll("^\\(|\\)$", "").split(", ", -1))
                    .limit(iceberg.schema().columns().size())
                    .collect(joining("|")))
        .toList();
  }
}
