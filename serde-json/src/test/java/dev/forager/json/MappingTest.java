package dev.forager.json;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.Test;

/** How keys reach columns, and how containers are filled. */
public class MappingTest {
  @Test
  public void caseIsIgnoredBeyondAscii() {
    assertThat(
            new TestTable("a:int,b:int", "mapping.A", "größe", "mapping.b", "ΟΔΟΣ")
                .rows("{'GRÖßE':1,'οδοσ':2}"))
        .containsExactly("1|2");
    assertThat(new TestTable("id:int", "case.insensitive", "false").rows("{'id':1,'ID':2}"))
        .containsExactly("1");
  }

  @Test
  public void aMappingReplacesTheNameAtEveryDepth() {
    assertThat(
            new TestTable("a:int,s:struct<a:int>,b:int", "mapping.a", "b")
                .rows("{'a':1,'b':2,'s':{'a':3,'B':4}}"))
        .containsExactly("2|{'a':4}|2");
    assertThat(new TestTable("s:struct<x_y:int>", "dots.in.keys", "true").rows("{'s':{'X.y':1}}"))
        .containsExactly("{'x_y':1}");
  }

  @Test
  public void anEarlierDuplicateNeedsOnlyValidSyntax() {
    TestTable table =
        new TestTable("n:int,a:array<int>,s:struct<x:int,y:int>,m:map<int,array<int>>");
    assertThat(
            table.rows(
                "{'n':'x','a':[1,'x'],'s':{'x':'x','y':1},'m':{'x':1},'N':1,'a':[2],'s':{'x':3},'m':{'1':['x'],'2':[4],'01':[5]}}"))
        .containsExactly("1|[2]|{'x':3,'y':null}|{2:[4],1:[5]}");
    assertThat(table.rows("{'n':1,'a':[1],'s':{'x':1},'n':null,'a':null,'s':''}"))
        .containsExactly("null|null|null|null");
    assertThat(table.failure("{'n':1,'n':'x'}")).contains("column n");
    assertThat(table.failure("{'n':tw,'n':1}")).contains("expected a value");
  }

  @Test
  public void aNamedKeyOutranksAPositionalOne() {
    TestTable table = new TestTable("a:int,b:array<int>");
    assertThat(
            table.rows(
                "{'_col0':'x','a':1,'b':null,'_col1':[2]}\n{'_col1':[3],'_COL0':4,'_col1':[5],'_col2':6}"))
        .containsExactly("1|null", "4|[5]");
    assertThat(table.failure("{'_col0':'x'}")).contains("column a");
    assertThat(new TestTable("_col1:int,b:int").rows("{'_col1':1}")).containsExactly("1|null");
  }

  @Test
  public void pathsMatchAsKeysDoAndMissingStepsAreNull() {
    TestTable table =
        new TestTable(
            "hp:int,tag:string,dot:int,car:string",
            "forager.json.path.HP",
            "$.car.hp",
            "forager.json.path.tag",
            "$.tags[1].t",
            "forager.json.path.dot",
            "$['a.b']");
    assertThat(
            table.rows(
                "{'CAR':{'Hp':9},'tags':[0,{'t':'q'}],'a.b':1}\n{'car':7,'tags':[0]}\n{'car':{'hp':'x'},'tags':{},'car':{}}"))
        .containsExactly("9|'q'|1|'{\\'Hp\\':9}'", "null|null|null|'7'", "null|null|null|'{}'");
    assertThat(table.failure("{'car':{'hp':'x'}}")).contains("column hp");
  }

  @Test
  public void containersRefuseOtherKinds() {
    new Values("struct<x:int>")
        .reads("{}", "{'x':null}")
        .reads("''", "null")
        .reads("NaN", "null")
        .reads("[ ]", "{'x':null}")
        .refuses("1")
        .refuses("[1]");
    new Values("map<int,int>").reads("{}", "{}").reads("[]", "{}").refuses("'x'").refuses("[{}]");
    new Values("array<string>").reads("{ }", "[]").reads("{'a':1}", "['{\\'a\\':1}']");
    assertThat(new TestTable("m:map<int,int>").failure("{'m':{'x':1}}"))
        .contains("column m.key", "'x'");
    assertThat(new TestTable("m:map<int,int>").failure("{'m':{'':1}}"))
        .contains("column m", "cannot be NULL");
    assertThat(
            new TestTable("a:array<array<struct<x:int>>>").rows("{'a':{'x':1}}\n{'a':[null,[]]}"))
        .containsExactly("[[{'x':1}]]", "[null,[]]");
  }

  @Test
  public void onMismatchNullsTheInnermostValue() {
    TestTable table =
        new TestTable(
            "a:array<int>,s:struct<x:int,y:int>,m:map<int,int>,k:map<int,int>",
            "forager.json.on.mismatch",
            "null");
    assertThat(table.rows("{'a':[1,'x',3],'s':{'x':[],'y':2},'m':{'1':'x'},'k':{'1':1,'x':2}}"))
        .containsExactly("[1,null,3]|{'x':null,'y':2}|{1:null}|null");
    assertThat(table.failure("{'a':[1,x]}")).contains("expected a value");
  }

  @Test
  public void keysThatAreDataDoNotConfuseTheDecoder() {
    String text =
        IntStream.range(0, 10_000)
            .mapToObj(i -> "{'key%d':0,'%s':0,'n':%d}".formatted(i, "k".repeat(i % 400), i))
            .collect(joining("\n"));
    assertThat(new TestTable("n:int").rows(text))
        .isEqualTo(IntStream.range(0, 10_000).mapToObj(Integer::toString).toList());
  }
}
