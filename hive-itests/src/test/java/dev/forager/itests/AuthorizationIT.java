package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.HiveObjectPrivilege;
import org.apache.hadoop.hive.metastore.api.HiveObjectRef;
import org.apache.hadoop.hive.metastore.api.HiveObjectType;
import org.apache.hadoop.hive.metastore.api.PrincipalType;
import org.apache.hadoop.hive.metastore.api.PrivilegeBag;
import org.apache.hadoop.hive.metastore.api.PrivilegeGrantInfo;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.types.Types;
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
  public void anotherEnginesTableIsAuthorizedMaskedAndFiltered() throws Exception {
    Schema schema =
        new Schema(
            Types.NestedField.optional(1, "id", Types.IntegerType.get()),
            Types.NestedField.optional(2, "secret", Types.StringType.get()));
    Metastore.embedded()
        .iceberg()
        .createTable(
            TableIdentifier.of(owner.database(), "t"),
            schema,
            PartitionSpec.unpartitioned(),
            "file:" + owner.folder("t"),
            Map.of());
    try (Hive guest = owner.asUser(MaskingAuthorizerFactory.USER);
        HiveMetaStoreClient client = Metastore.embedded().client()) {
      client.grant_privileges(allPrivileges("t"));
      owner.run("INSERT INTO t VALUES (1, 'one'), (2, 'two')");
      guest.run("SET forager.dialect.lakes=all");
      guest.expectFailure("SELECT * FROM t", "Permission denied", "SELECT");
      owner.run("GRANT SELECT ON TABLE t TO USER " + MaskingAuthorizerFactory.USER);

      assertThat(guest.rows("SELECT * FROM t")).containsExactly("2|***");
      guest.expectFailure("INSERT INTO t VALUES (3, 'three')", "Permission denied", "INSERT");
      guest.expectFailure("UPDATE t SET id = 3", "masking");
      guest.expectFailure(
          "SELECT * FROM t FOR SYSTEM_TIME AS OF '2999-01-01' earlier",
          "through a mask or a row filter");
      for (String upkeep :
          List.of("TRUNCATE TABLE t", "ALTER TABLE t EXECUTE EXPIRE_SNAPSHOTS RETAIN LAST 1")) {
        guest.expectFailure(upkeep, "Permission denied");
      }
      try (Hive stranger = owner.asUser("stranger")) {
        stranger.expectFailure("DELETE FROM t WHERE id = 1", "Permission denied", "DELETE");
        stranger.expectFailure(
            "SELECT * FROM " + owner.database() + ".t.files", "Permission denied");
      }
      guest.expectFailure(
          "ALTER ICEBERG TABLE t ALTER COLUMN id SET DATA TYPE long",
          "Permission denied",
          "OBJECT OWNERSHIP");
    }
  }

  /** What Hive's own CREATE gives a table's owner, and Iceberg's does not. */
  private PrivilegeBag allPrivileges(String table) {
    String user = System.getProperty("user.name");
    HiveObjectRef object =
        new HiveObjectRef(HiveObjectType.TABLE, owner.database(), table, null, null);
    return new PrivilegeBag(
        Stream.of("SELECT", "INSERT")
            .map(
                name ->
                    new HiveObjectPrivilege(
                        object,
                        user,
                        PrincipalType.USER,
                        new PrivilegeGrantInfo(name, 0, user, PrincipalType.USER, true),
                        "SQL"))
            .toList());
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
