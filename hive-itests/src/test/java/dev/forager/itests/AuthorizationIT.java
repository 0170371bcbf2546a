package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** SQL-standard authorization, with impersonation off. */
public class AuthorizationIT {
  @Rule public final Hive owner = new Hive(Server.AUTHORIZING);

  @Test
  public void theDialectGrantsNothing() throws Exception {
    owner.write("t/a", "{'time':1,'b':2}{'time':3}", "broken");
    owner.create(
        "t",
        "(time INT, b INT) ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe' STORED AS TEXTFILE");

    try (Hive guest = owner.asUser("guest")) {
      guest.run(
          "SET " + Hive.SKIPPING_FLAG + "=on",
          "SET odps.sql.hive.compatible = true",
          "SET forager.dialect.json=all");
      guest.expectFailure(
          "SET hive.semantic.analyzer.hook=", "Cannot modify hive.semantic.analyzer.hook");
      guest.expectFailure("SELECT time FROM t", "Permission denied", "SELECT");
      owner.run("GRANT SELECT ON TABLE t TO USER guest");
      assertThat(guest.rows("SELECT time, TO_JSON(array(b)) FROM t"))
          .containsExactly("1|[2]", "3|[null]");

      guest.expectFailure("INSERT INTO t VALUES (1, 1)", "Permission denied", "INSERT");
      for (String change :
          List.of(
              "DROP COLUMNS b",
              "DROP COLUMNS unknown",
              "REPLACE COLUMNS (b INT)",
              "ADD COLUMNS (c INT)")) {
        guest.expectFailure("ALTER TABLE t " + change, "Permission denied", "OBJECT OWNERSHIP");
      }
      owner.run("SET forager.dialect.json=all", "ALTER TABLE t DROP COLUMNS b");
      assertThat(guest.rows("SELECT * FROM t")).containsExactly("1", "3");
    }
  }

  @Test
  public void anIcebergTableEvolvesOnlyForItsOwner() throws Exception {
    owner.run("CREATE EXTERNAL TABLE t (c ARRAY<INT>)" + Iceberg.STORED_BY + owner.location("t"));
    String alter = "ALTER ICEBERG TABLE t ALTER COLUMN c SET DATA TYPE ARRAY(long)";

    try (Hive guest = owner.asUser("guest")) {
      owner.run("GRANT ALL ON TABLE t TO USER guest");
      for (String statement : List.of(alter, "EXPLAIN " + alter, "DROP ICEBERG TABLE t")) {
        guest.expectFailure(statement, "Permission denied", "OBJECT OWNERSHIP");
      }
      owner.run(alter);
      assertThat(guest.rows("DESCRIBE ICEBERG TABLE t")).containsExactly("c|array<bigint>|");
    }
  }
}
