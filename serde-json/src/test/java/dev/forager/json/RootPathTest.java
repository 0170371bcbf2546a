package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.Test;

/** Records at a path, with the keys beside and above them. */
public class RootPathTest {
  private static TestTable at(String root, String... properties) {
    return new TestTable(
        "n:int",
        Stream.concat(Stream.of("forager.json.root", root), Stream.of(properties))
            .toArray(String[]::new));
  }

  private static TestTable withColumn(String root, String type, String path) {
    return new TestTable("n:int,c:" + type, "forager.json.root", root, "forager.json.path.c", path);
  }

  @Test
  public void anArrayGivesItsElementsAndAnObjectItself() {
    at("$.a.b")
        .expect("{'A':{'n':9,'b':[{'n':1},{'n':2}]},'z':[]}{'a':{'b':{'n':3}}}", 0, "1", "2", "3");
    at("$[1]").expect("[{'n':9},[{'n':1}],[{'n':9}]]", 0, "1");
    at("$.u.*").expect("{'u':{'x':{'n':1},'y':[{'n':2}],'z':null}}{'u':[]}", 0, "1", "2");
    at("$['a.b'][*][*]").expect("[{'a.b':[[{'n':1}],null,[{'n':2}]]}]", 0, "1", "2");
    at("$values").expect("{'$id':'1','$values':[{'n':1}]}", 0, "1");
    at("$[*]", "forager.json.rows", "arrays").expect("[[1],\n[2],3]\n[[4]]", 1, "1", "2", "4");
    at("data", "forager.json.rows", "arrays")
        .expect("{'columns':['n'],'data':[[1],[2]]}", 0, "1", "2");
  }

  @Test
  public void aStepEntersAStringThatHoldsJson() {
    withColumn("$.m.r", "int", "^.v")
        .expect(
            "{'m':'\\n {\\'r\\':[{\\'n\\':1},\\n{\\'n\\':2}],\\'v\\':7} '}\n{'m':'{\\'r\\':[]} x'}",
            1,
            "1|7",
            "2|7");
    at("$[*]").expect("['{\\'n\\':1}','[','x',2]", 3, "1");
    assertThat(at("$.m").failure("{'m':'{\\'n\\''}")).contains("{'m':'{\\'n\\''}");
  }

  @Test
  public void aMissingStepIsABadRecordAndNullIsNone() {
    at("$.g[*].h")
        .expect(
            "{'g':[{'h':null},{'x':1},7,{'h':[{'n':1},2]},{'h':3}]}\n{'g':null}\n{'g':{'h':[]}}\n{}",
            6,
            "1");
    at("$[1]").expect("[{'error':1}]\n{}", 2);
    assertThat(at("$.a.b").failure("{'a':{'c':1}}"))
        .contains("offset 5", "forager.json.root", "{'c':1}");
    assertThat(at("a").failure("{'a':{'n':1}}")).contains("$.key");
  }

  @Test
  public void keysBesideTheRecordsStandBeforeOrAfterThem() {
    withColumn("$.g[*].h", "array<string>", "^.meta.tags")
        .expect(
            "{'meta':{'tags':'no'},'g':[{'meta':{'tags':['a']},'h':[{'n':1},{'n':2}]},{'h':{'n':3}},{'meta':0,'h':[{'n':4}],'META':{'tags':['b','c']}}]}",
            0,
            "1|['a']",
            "2|['a']",
            "3|null",
            "4|['b','c']");
    withColumn("$.users.*", "int", "^.v").expect("{'users':{'a':{'n':1}},'v':7}", 0, "1|7");
    assertThat(withColumn("r", "int", "^.v").failure("{'r':[{}],'v':'x'}"))
        .contains("column c: found 'x'");
  }

  @Test
  public void aKeyAfterMoreRecordsThanTheLimitIsFound() {
    TestTable table =
        new TestTable(
            "c:int",
            "forager.json.root",
            "r",
            "forager.json.path.c",
            "^.v",
            "forager.json.max.record.bytes",
            "100");
    assertThat(table.rows("{'r':[" + "{},".repeat(100_000) + "{}],'v':7}"))
        .hasSize(100_001)
        .containsOnly("7");
  }

  @Test
  public void aKeyThatMayHaveBeenLostIsNotTakenForNull() {
    withColumn("r", "int", "^.v")
        .expect(
            "{'r':[{'n':1},{'n':x}],'v':7}{'v':8,'r':[{'n':2},{'n':x}]}{'r':[{'n':3}],'v':9}",
            3,
            "2|8",
            "3|9");
    assertThat(withColumn("r", "int", "^.v").failure("{'r':[{'n':1},")).contains("^ path");
  }

  @Test
  public void theKeyOfARecordIsThatOfTheLastStar() {
    withColumn("$.*.*.h", "string", "~")
        .expect("{'a':{'B\\u00e9':{'h':[{'n':1}]},'':{'h':{}}}}", 0, "1|'Bé'", "null|''");
    withColumn("$.*", "date", "~")
        .expect("{'2024-03-15':{'n':1},'total':{'n':2}}", 1, "1|'2024-03-15'");
  }

  @Test
  public void aDamagedLineCostsNoOther() {
    at("$.Item")
        .expect(
            "{'Item':{'n':x}}\n{'Item':\n{'Item':{'n':1}\n{'Item':{'n':2}}{'Item':{'n'}}{'Item':{'n':3}}",
            4,
            "1",
            "2",
            "3");
    at("$.a.b").expect("{'a':{\n{'a':{'b':[{'n':1},\n{'a':{'b':[{'n':2}]}}", 2, "1", "2");
    at("$[*]", "forager.json.rows", "arrays").expect("[[1],[x]]\n[[2],\n[[3]]", 2, "1", "2", "3");
    withColumn("$.*", "string", "~")
        .expect("{'a':{'n':1},\n'b':{'n':x},\n'c':{'n':2}}", 1, "1|'a'", "2|'c'");
  }

  @Test
  public void aFaultInADocumentCostsOnlyItsRecord() {
    withColumn("$.*", "string", "~")
        .expect(
            "{\n 'a': {\n  'n': x,\n  'k': {'n': 9}\n },\n 'b': {'n': x},\n 'c': {'n': 1}\n}",
            2,
            "1|'c'");
    withColumn("$.g[*].h", "int", "^.id")
        .expect(
            "{\n 'g': [\n  {\n   'id': 1,\n   'h': [\n    {'n': x}\n   ]\n  },\n  {\n   'h': [\n    {'n': 2}\n   ],\n   'id': 2\n  }\n ]\n}",
            1,
            "2|2")
        .expect("{\n 'g': [\n  {'id':1,'h':[{'n':x}]},\n  {'id':2,'h':[{'n':2}]}\n ]\n}", 1, "2|2");
    withColumn("$.*.h", "string", "~")
        .expect(
            "{'z':{'h':[]},\n'a':{'h':[{'n':1}],'k':x},\n'b':{'h':[{'n':2}]}}",
            1,
            "1|'a'",
            "2|'b'");
  }
}
