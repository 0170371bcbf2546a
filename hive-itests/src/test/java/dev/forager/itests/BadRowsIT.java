package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Failing on, skipping and keeping bad rows. */
@Category(AlsoOnHive3.class)
public class BadRowsIT {
  private static final String SKIPPING = "odps.text.option.bad.row.skipping";
  private static final String DEBUG_ROWS = Hive.SKIPPING_FLAG + ".debug.num";
  private static final String BAD_COLUMN =
      "bad struct<file:string,`offset`:bigint,reason:string,text:string>";

  @Rule public final Hive hive = new Hive();

  private void createDirty(String table, String... properties) throws Exception {
    hive.write(
        table + "/dirty.json",
        "{'a':1,'b':2}",
        "{'a':3,'b':'secret'}",
        "{'a':5,",
        "{'a':15,'b':16}");
    hive.createTable(table, "a int, b int", properties);
  }

  @Test
  public void allNineCombinationsFollowTheManual() throws Exception {
    createDirty("unset_table");
    createDirty("flexible", SKIPPING, "flexible");
    createDirty("rigid", SKIPPING, "rigid");
    expectSkipping("flexible", "rigid");
    hive.set(Hive.SKIPPING_FLAG, "on");
    expectSkipping("unset_table", "flexible", "rigid");
    hive.set(Hive.SKIPPING_FLAG, "off");
    expectSkipping("rigid");
    hive.set(Hive.SKIPPING_FLAG, "perhaps");
    expectSkipping("flexible", "rigid");
  }

  private void expectSkipping(String... skipping) throws SQLException {
    for (Engine engine : List.of(Engine.FETCH, Engine.TEZ)) {
      hive.use(engine);
      for (String table : List.of("unset_table", "flexible", "rigid")) {
        if (List.of(skipping).contains(table)) {
          assertThat(hive.rows("SELECT * FROM " + table)).containsExactly("1|2", "15|16");
        } else {
          hive.expectFailure(
              "SELECT * FROM " + table,
              "dirty.json at offset 14",
              "column b",
              "\"secret\"",
              "expected int",
              Hive.SKIPPING_FLAG);
        }
      }
    }
  }

  @Test
  public void theRowsDoNotDependOnTheColumnsRead() throws Exception {
    createDirty("t", SKIPPING, "flexible");
    hive.expectEverywhere("SELECT count(*) FROM t", "2");
    hive.expectEverywhere("SELECT a FROM t", "1", "15");
  }

  @Test
  public void droppedRowsAndBytesAreCounted() throws Exception {
    createDirty("t", SKIPPING, "flexible");
    hive.rows("SELECT * FROM t");
    assertThat(hive.log())
        .filteredOn(line -> line.contains("Forager"))
        .singleElement()
        .asString()
        .contains("Skipped 2 bad rows (27 bytes)", "dirty.json");
    hive.set("hive.tez.exec.print.summary", "true");
    hive.rows("SELECT sum(a) FROM t");
    assertThat(String.join("\n", hive.log()))
        .contains("BAD_ROWS_SKIPPED: 2", "BAD_BYTES_SKIPPED: 27");
  }

  @Test
  public void cutValuesAreCounted() throws Exception {
    hive.write("t/a.json", "{'n':9.99}", "{'n':4.0}", "{'n':'0.5'}");
    hive.createTable("t", "n bigint");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("9", "4", "0");
    assertThat(String.join("\n", hive.log())).containsPattern("2 values in .*a.json.* column n");
    hive.set("hive.tez.exec.print.summary", "true");
    hive.rows("SELECT sum(n) FROM t");
    assertThat(String.join("\n", hive.log())).contains("VALUES_CUT: 2");

    hive.create(
        "lines", "(n bigint) ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' STORED AS TEXTFILE");
    hive.write("lines/a.json", "{'n':9.99}");
    hive.rows("SELECT * FROM lines");
    assertThat(String.join("\n", hive.log())).contains("Cut the fraction", "column n");
  }

  @Test
  public void debugNumPrintsThatManyAndAThousandAtMost() throws Exception {
    hive.write("t/1.json", Collections.nCopies(600, "oops").toArray(String[]::new));
    hive.write("t/2.json", Collections.nCopies(600, "oops").toArray(String[]::new));
    hive.createTable("t", "a int", SKIPPING, "rigid");
    for (Map.Entry<String, Integer> expected :
        Map.of("3", 3, "5000", 1000, "0", 0, "-1", 0, "many", 0).entrySet()) {
      hive.set(DEBUG_ROWS, expected.getKey());
      hive.rows("SELECT * FROM t");
      assertThat(hive.log())
          .as(expected.getKey())
          .filteredOn(line -> line.contains("Record: oops"))
          .hasSize(expected.getValue());
    }
  }

  @Test
  public void debugNumPrintsToTheTasksLog() throws Exception {
    createDirty("t", SKIPPING, "rigid");
    hive.set(DEBUG_ROWS, "1");
    hive.rows("SELECT sum(a) FROM t");
    assertThat(Files.readAllLines(Server.LOG))
        .filteredOn(line -> line.contains("Skipped a bad JSON record in file:" + hive.folder("t")))
        .singleElement()
        .asString()
        .contains("offset 14");
  }

  @Test
  public void aSplitMayDropOnlySoMany() throws Exception {
    createDirty("two", SKIPPING, "rigid", "forager.bad.rows.max", "2");
    createDirty("one", SKIPPING, "rigid", "forager.bad.rows.max", "1");
    assertThat(hive.rows("SELECT count(*) FROM two")).containsExactly("2");
    hive.expectFailure(
        "SELECT count(*) FROM one",
        "More than 1 bad rows",
        "forager.bad.rows.max",
        "dirty.json at offset 35");
  }

  @Test
  public void aColumnKeepsBadRowsAndIsNeverWritten() throws Exception {
    Path file = hive.write("t/dirty.json", "{'a':1,'bad':{'reason':'data'}}", "{'a':2,'b':'x'}");
    hive.createTable("t", "a int, " + BAD_COLUMN + ", b int", "forager.bad.rows.column", "bad");
    hive.expectEverywhere(
        "SELECT a, bad.file, bad.`offset`, bad.reason LIKE 'column b:%', bad.text FROM t",
        "1|null|null|null|null", "null|file:" + file + "|32|true|{'a':2,'b':'x'}");
    hive.expectEverywhere("SELECT a FROM t", "1", "null");
    hive.allowNullTestsOfNestedValues();
    hive.run("INSERT OVERWRITE TABLE t SELECT 7, bad, 8 FROM t WHERE bad IS NOT NULL");
    assertThat(hive.lines("t")).containsExactly("{\"a\":7,\"b\":8}");
  }

  @Test
  public void eachTableOfAJoinKeepsItsOwnPolicy() throws Exception {
    createDirty("skips", SKIPPING, "rigid");
    createDirty("fails");
    hive.write("lenient/a.json", "{'k':1,'v':'x'}", "{'k':3,'v':4}", "{'k':15,'v':5}");
    hive.createTable("lenient", "k int, v int", "forager.json.on.mismatch", "null");
    for (String mapJoin : List.of("true", "false")) {
      hive.set("hive.auto.convert.join", mapJoin);
      hive.expectEverywhere(
          "SELECT a, b, v FROM skips JOIN lenient ON a = k", "1|2|null", "15|16|5");
      hive.expectFailure(
          "SELECT * FROM skips JOIN fails ON skips.a = fails.a", "/fails/dirty.json");
    }
  }

  @Test
  public void twoTablesOverOneFolderKeepTheirOwnPoliciesOrSayWhyNot() throws Exception {
    hive.write("skips/a.json", "{'a':1,'b':2}", "{'a':3,'b':'x'}");
    hive.createTable("skips", "a int, b int", SKIPPING, "rigid");
    hive.run(
        "CREATE EXTERNAL TABLE lenient (a int, b int) STORED AS FORAGER_JSON"
            + hive.location("skips")
            + Hive.tableProperties("forager.json.on.mismatch", "null"));
    String join = "SELECT l.a, s.a FROM lenient l LEFT JOIN skips s ON l.a = s.a";
    assertThat(hive.rows(join)).containsExactlyInAnyOrder("1|1", "3|null");
    hive.use(Engine.MR);
    for (String mapJoin : List.of("true", "false")) {
      hive.set("hive.auto.convert.join", mapJoin);
      hive.expectMrFailure(join, "one MapReduce job cannot keep apart");
    }
  }

  @Test
  public void noSetBringsBackWithheldText() throws Exception {
    createDirty("t");
    hive.write("kept/a.json", "{'a':'secret'}");
    hive.createTable("kept", "a int, " + BAD_COLUMN, "forager.bad.rows.column", "bad");
    for (String value : List.of("false", "true", "")) {
      hive.set("forager.bad.rows.show.text", value);
      for (String query : List.of("SELECT * FROM t", "SELECT sum(b) FROM t")) {
        assertThatThrownBy(() -> hive.rows(query))
            .hasMessageContainingAll("column b: found a string", "offset 14", "withheld")
            .hasMessageNotContaining("secret");
      }
      assertThat(hive.rows("SELECT bad.text, bad.reason FROM kept"))
          .singleElement()
          .asString()
          .startsWith("null|column a: found a string");
    }
  }
}
