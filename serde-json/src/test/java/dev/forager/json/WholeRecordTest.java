package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.Test;

/** The whole record as a column, the rest of its keys, and rows that are arrays. */
public class WholeRecordTest {
  private static final String[] ARRAYS = {"forager.json.rows", "arrays"};

  @Test
  public void aTextColumnHasTheSourceAndAMapTheMembers() {
    TestTable table =
        new TestTable(
            "raw:string,m:map<string,int>",
            "forager.json.path.raw",
            "$",
            "forager.json.path.m",
            "$",
            "forager.json.syntax",
            "lenient");
    table.expect("{ a: 1, } {'b':'x'}", 1, "'{ a: 1, }'|{'a':1}");
    assertThat(table.skipping("{'a':1}").warnings()).isEmpty();
  }

  @Test
  public void theRestIsWhatNoColumnTakes() {
    new TestTable(
            "n:int,hp:int,rest:map<string,string>",
            "forager.json.rest.column",
            "Rest",
            "forager.json.path.hp",
            "$.car.hp")
        .expect("{'N':1,'car':{'hp':2}}\n{'_col0':3}", 0, "1|2|{}", "3|null|{}")
        .expect(
            "{'A':1,'n':1,'a':[ 2],'rest':null,'n':2,'A':'x','':0}",
            0,
            "2|null|{'a':'[ 2]','rest':null,'A':'x','':'0'}");
  }

  @Test
  public void theRestIsWrittenBackUnlessAColumnWouldTakeIt() {
    TestTable table =
        new TestTable("n:int,rest:map<string,string>", "forager.json.rest.column", "rest");
    assertThat(table.write(1, new TreeMap<>(Map.of("A", "1", "a", "x"))))
        .isEqualTo("{'n':1,'A':'1','a':'x'}");
    assertThat(table.write(1, null)).isEqualTo("{'n':1}");
    assertThatThrownBy(() -> table.write(1, Map.of("N", "1")))
        .hasMessageContainingAll("column rest", "disagree");
  }

  @Test
  public void arraysFillTheColumnsInOrder() {
    new TestTable("n:int,s:struct<x:int>", ARRAYS)
        .expect("[1,{'x':2},3][]\n[x]\n{'n':1}\n[4]", 2, "1|{'x':2}", "null|null", "4|null")
        .expect("[\n 1\n]\n[\n x,\n [9]\n]\n[2,\n{'x':3}]", 1, "1|null", "2|{'x':3}");
    new TestTable("last:int,n:int", "forager.json.rows", "arrays", "forager.json.path.last", "$[2]")
        .expect("[1,2,3]", 0, "3|1");
    assertThat(new TestTable("n:int", ARRAYS).failure("[[1],[2]]"))
        .contains("forager.json.root=$[*]");
    assertThat(new TestTable("n:int").failure("[1,2]")).contains("forager.json.rows=arrays");
  }

  @Test
  public void openXTakesBothKindsOfLine() {
    new TestTable("n:int,s:string", "forager.json.openx", "true")
        .expect("[1,`a`]\n{n:2}\n[{n:3},{n:4}]\n[]", 0, "1|'a'", "2|null", "3|null", "4|null");
  }

  @Test
  public void aTableThatCouldNotReadItsRowsBackIsNotWritten() {
    for (String[] properties :
        List.of(
            new String[] {"forager.json.path.s", "$"},
            new String[] {"forager.json.path.s", "^.s", "forager.json.root", "r"},
            new String[] {"forager.json.root", "$.*"},
            new String[] {"forager.json.wrappers", "mongodb"},
            new String[] {"forager.json.line.prefix", "x"})) {
      assertThatThrownBy(() -> new TestTable("s:string", properties).write("a"))
          .hasMessageContainingAll("Cannot write this table's rows", properties[0]);
    }
  }
}
