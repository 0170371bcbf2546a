package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Rule;
import org.junit.Test;

/** Hive's own statements, without the dialect. */
public class IcebergChangeColumnIT {
  @Rule public final Hive hive = new Hive();

  @Test
  public void theyEvolveButNeverGuessARename() throws Exception {
    hive.create(
        "t",
        "(k INT, s ARRAY<STRUCT<a:INT, b:FLOAT, c:INT>>) PARTITIONED BY (p INT)"
            + Iceberg.STORED_BY);
    hive.run(
        "INSERT INTO t SELECT 1, array(named_struct('a', 2, 'b', cast(0.5 AS FLOAT), 'c', 3)), 4");
    String pointer = Iceberg.pointer(hive, "t");

    hive.expectFailure(
        "ALTER TABLE t CHANGE COLUMN s s ARRAY<STRUCT<a:INT, b:FLOAT, d:INT>>",
        "Cannot change s.element from OBJECT(a int, b float, c int) to OBJECT(a int, b float, d int): dropping s.element.c and adding s.element.d could be a rename");
    hive.expectFailure(
        "ALTER TABLE t CHANGE COLUMN k k STRING", "Cannot change k from int to string");
    hive.expectFailure(
        "ALTER TABLE t CHANGE COLUMN k j BIGINT", "renaming it to j cannot be combined");
    hive.expectFailure(
        "ALTER TABLE t CHANGE COLUMN p q INT",
        "p cannot be renamed, since a partition spec uses it");
    assertThat(Iceberg.pointer(hive, "t")).isEqualTo(pointer);

    hive.run(
        "ALTER TABLE t CHANGE COLUMN s s ARRAY<STRUCT<B:DOUBLE, a:BIGINT>>",
        "ALTER TABLE t CHANGE COLUMN s s ARRAY<STRUCT<c:INT, b:DOUBLE, a:BIGINT>>",
        "ALTER TABLE t CHANGE COLUMN k j INT COMMENT 'was k'",
        "ALTER TABLE t CHANGE COLUMN p p BIGINT",
        "ALTER TABLE t ADD COLUMNS (k STRING)");

    assertThat(hive.rows("DESCRIBE t"))
        .startsWith(
            "j|int|was k", "s|array<struct<c:int,b:double,a:bigint>>|", "p|bigint|", "k|string|");
    assertThat(hive.rows("SELECT * FROM t WHERE p = 4"))
        .containsExactly("1|[{'c':null,'b':0.5,'a':2}]|4|null");
    assertThat(Iceberg.rows(Iceberg.open(hive, "t")))
        .containsExactly("(1, [(null, 0.5, 2)], 4, null)");
    hive.run("INSERT OVERWRITE TABLE t SELECT 5, s, p, 'new' FROM t");
    assertThat(hive.rows("SELECT j, p, k FROM t")).containsExactly("5|4|new");
  }
}
