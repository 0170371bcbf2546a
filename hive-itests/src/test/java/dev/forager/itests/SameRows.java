package dev.forager.itests;

import java.util.List;
import java.util.stream.IntStream;

/** Tables of every format with the same rows, each named after its format, and a copy in ORC. */
final class SameRows {
  static final List<String> TABLES = List.of("json", "paimon", "hudi", "iceberg");
  static final String ORACLE = "orc_copy";
  static final int ROWS = 12;

  final Hudi hudi;
  final Paimon paimon;

  /** The rows of Hudi's and Paimon's tables have to be merged. JSON's lie in sorted buckets. */
  SameRows(Hive hive) throws Exception {
    hudi = Hudi.mergeOnRead(HudiVersion.V1_0, hive.folder("hudi"));
    hudi.write(
        "insert",
        IntStream.range(0, ROWS)
            .mapToObj(n -> ". k" + n + " " + n % 5 + " v" + n % 7)
            .toArray(String[]::new));
    hudi.log(". k1 4 changed");
    paimon =
        new Paimon(
            hive.folder("paimon"),
            "id STRING, ts BIGINT, v STRING",
            "primary-key",
            "id",
            "bucket",
            "1");
    paimon.write(Paimon.row("k1", 0L, "replaced"));
    String buckets = " CLUSTERED BY (id) SORTED BY (id) INTO 2 BUCKETS";
    create(hive, "hudi", Hudi.STORED_AS);
    create(hive, "paimon", Paimon.STORED_BY);
    create(hive, "iceberg", Iceberg.STORED_BY);
    create(hive, "json", buckets + " STORED AS FORAGER_JSON");
    create(hive, ORACLE, " STORED AS ORC");
    for (String table : List.of("paimon", "iceberg", "json", ORACLE)) {
      hive.run("INSERT INTO `" + table + "` SELECT * FROM hudi");
    }
  }

  private static void create(Hive hive, String table, String format) throws Exception {
    hive.run(
        "CREATE EXTERNAL TABLE `"
            + table
            + "` "
            + Hudi.COLUMNS
            + format
            + " LOCATION "
            + Hive.quote(WatchedFileSystem.uri(hive.folder(table))));
  }
}
