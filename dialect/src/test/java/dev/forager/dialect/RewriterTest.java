package dev.forager.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.core.internal.sql.RefusedStatementException;
import dev.forager.dialect.internal.Rewriter;
import dev.forager.dialect.internal.statement.DropColumns;
import dev.forager.dialect.internal.statement.VendorStatement;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.junit.Test;

public class RewriterTest {
  private static final String HUDI_DDL =
      "CREATE EXTERNAL TABLE t (a INT) ROW FORMAT SERDE 'org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe' STORED AS"
          + " INPUTFORMAT 'org.apache.hudi.hadoop.HoodieParquetInputFormat' OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat'";

  private final Rewriter rewriter = new Rewriter(name -> true);

  private void expect(String statement, String rewritten) {
    assertThat(rewriter.rewrite(statement)).isEqualTo(rewritten);
  }

  private void expectRefusal(String statement, String message) {
    assertThatThrownBy(() -> rewriter.rewrite(statement))
        .isInstanceOf(RefusedStatementException.class)
        .hasMessageContaining(message);
  }

  private static List<String> ordinaryStatements() throws IOException {
    try (InputStream in = RewriterTest.class.getResourceAsStream("/ordinary.sql")) {
      return List.of(new String(in.readAllBytes(), UTF_8).split(";\n"));
    }
  }

  @Test
  public void ordinaryHiveQlKeepsEveryByte() throws IOException {
    assertThat(ordinaryStatements())
        .hasSizeGreaterThan(50)
        .allSatisfy(statement -> expect(statement, statement));
  }

  @Test
  public void aCutStatementIsLeftForHiveToReject() throws IOException {
    for (String statement : ordinaryStatements()) {
      for (int end = 0; end < statement.length(); end++) {
        String cut = statement.substring(0, end);
        // A cut can leave a bare time, which is then a name.
        assertThat(rewriter.rewrite(cut).replace("`", "")).isEqualTo(cut.replace("`", ""));
      }
    }
  }

  @Test
  public void noCommentMakesAStatementTheDialects() throws SemanticException {
    for (String own :
        List.of("SHOW TABLES /* ICEBERG */", "DROP TABLE t /* IF EXISTS */ /* ICEBERG */")) {
      expect(own, own);
      assertThat(VendorStatement.submittedAs(own)).isEmpty();
    }
    String standIn = rewriter.rewrite("DROP ICEBERG TABLE a");
    assertThat(VendorStatement.submittedAs(standIn)).isPresent();
    assertThatThrownBy(() -> VendorStatement.submittedAs(standIn.replace("`a`", "`b`")))
        .hasMessageContaining("run the original");
  }

  @Test
  public void bareNamesAreQuoted() {
    expect(
        "SELECT time, t.Time, _hoodie_record_key, time zone FROM t -- time\nWHERE s.time > 'time'",
        "SELECT `time`, t.`Time`, `_hoodie_record_key`, `time` zone FROM t -- time\nWHERE s.`time` > 'time'");
    expect(
        "CREATE TABLE t (time TIMESTAMP WITH LOCAL TIME ZONE, s STRUCT<time:INT>)",
        "CREATE TABLE t (`time` TIMESTAMP WITH LOCAL TIME ZONE, s STRUCT<`time`:INT>)");
  }

  @Test
  public void typesAreTranslatedWhereverOneStands() {
    Stream.of(
            "CREATE EXTERNAL TABLE IF NOT EXISTS db.t (a DECIMAL(9,2) COMMENT 'x,y', b %s, c MAP<INT, ARRAY<%s>>) PARTITIONED BY (d %s)",
            "CREATE TABLE t (s STRUCT<a:DECIMAL(9,2), json:STRUCT<b:%s COMMENT '>'>, c:%s>, d %s)",
            "ALTER TABLE t ADD COLUMNS (a %s)",
            "ALTER TABLE t PARTITION (p=1) CHANGE COLUMN a b %s FIRST",
            "ALTER TABLE t CHANGE a b ARRAY<%s>",
            "EXPLAIN CREATE TABLE t (a %s)",
            "SELECT cast(cast(f(a, b) AS %s) AS STRING) AS timestamp_ntz",
            "SELECT cast(a AS STRUCT<b:%s>)")
        .forEach(
            statement -> {
              expect(
                  statement.replace("%s", "timestamp_ntz"), statement.replace("%s", "TIMESTAMP"));
              expectRefusal(
                  statement.replace("%s", "DATETIME"), "Hive has no DATETIME type: use TIMESTAMP");
              expectRefusal(statement.replace("%s", "json"), "Hive has no JSON type: use STRING");
            });
    expect("SELECT TIMESTAMP_NTZ '2025-01-01 00:00:00'", "SELECT TIMESTAMP '2025-01-01 00:00:00'");
  }

  @Test
  public void vendorClassesGiveWayToThoseThatArePresent() {
    String paimon =
        "CREATE EXTERNAL TABLE t STORED BY \"org.apache.paimon.hive.PaimonStorageHandler\"";

    expect(paimon, "CREATE EXTERNAL TABLE t STORED BY 'dev.forager.paimon.PaimonStorageHandler'");
    expect(
        HUDI_DDL,
        "CREATE EXTERNAL TABLE t (a INT) ROW FORMAT SERDE 'dev.forager.hudi.HudiSerDe' STORED AS"
            + " INPUTFORMAT 'dev.forager.hudi.HudiInputFormat' OUTPUTFORMAT 'dev.forager.hudi.ReadOnlyOutputFormat'");
    assertThat(List.of(paimon, HUDI_DDL))
        .allMatch(statement -> new Rewriter(name -> false).rewrite(statement).equals(statement));
  }

  @Test
  public void anEndpointIsDropped() {
    expect(
        "CREATE TABLE t (a INT) location 'oss://oss-cn-hangzhou-internal.aliyuncs.com/b/it\\'s/'",
        "CREATE TABLE t (a INT) location 'oss://b/it\\'s/'");
    expect(
        "ALTER TABLE t ADD PARTITION (p=1) LOCATION \"oss://oss-cn-beijing.aliyuncs.com/b\" PARTITION (p=2) LOCATION 'oss://oss.aliyuncs.com/b/2'",
        "ALTER TABLE t ADD PARTITION (p=1) LOCATION \"oss://b/\" PARTITION (p=2) LOCATION 'oss://b/2'");
    expectRefusal(
        "ALTER TABLE t SET LOCATION 'oss://oss-cn-beijing.aliyuncs.com/'", "names no bucket");
    assertThatThrownBy(
            () ->
                rewriter.rewrite(
                    "ALTER TABLE t SET LOCATION 'oss://key:secret@oss-cn-beijing.aliyuncs.com/b'"))
        .hasMessage(
            "An oss:// location must not hold credentials: they come from Hadoop's configuration");
  }

  @Test
  public void droppedColumnsStayText() throws SemanticException {
    String rewritten = rewriter.rewrite("ALTER TABLE db.t DROP COLUMNS (time, `a/b'``;`)");

    assertThat(rewritten)
        .matches(
            "ALTER TABLE db.t CHANGE COLUMN `forager stand-in` nothing STRING /\\* [-\\w ]+ \\*/");
    assertThat(((DropColumns) VendorStatement.submittedAs(rewritten).orElseThrow()).names())
        .isEqualTo(List.of("time", "a/b'`;"));
    Stream.of("", "a,", "a b", "(a", "'a'")
        .forEach(
            list ->
                expectRefusal("ALTER TABLE t DROP COLUMNS " + list, "takes the names of columns"));
  }
}
