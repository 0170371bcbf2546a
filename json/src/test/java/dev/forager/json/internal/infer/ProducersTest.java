package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.badrow.BadRowTally;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.read.SplitReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.After;
import org.junit.Test;

/** The tables that are inferred for producers' files, and the rows that they then read. */
public class ProducersTest {
  private static final String SCHEMA =
      """
      {'type':'struct','fields':[{'type':'struct','field':'after','fields':[
      {'type':'int32','name':'io.debezium.time.Date','field':'version'},
      {'type':'int64','name':'io.debezium.time.MicroTimestamp','field':'made'},
      {'type':'int64','name':'io.debezium.time.NanoTimestamp','field':'never'},
      {'type':'int64','name':'io.debezium.time.MicroTime','field':'opens'},
      {'type':'array','items':{'type':'int32','name':'org.apache.kafka.connect.data.Date'},'field':'days'}]},
      {'type':'struct','name':'io.debezium.connector.mysql.Source','field':'source','fields':[
      {'type':'string','field':'version'}]}]}"""
          .replace("\n", "");

  private static final Pattern SAMPLE = Pattern.compile("(?s)```(?:json|text)\n(.*?)```");
  private static final Pattern RESULT = Pattern.compile("```\n\n\\|.*\n\\|.*\n((?:\\|.*\n)+)");

  private final List<String> warnings = new ArrayList<>();
  private final List<String> rows = new ArrayList<>();
  private InferredTable table;

  @After
  public void expectNoOtherWarning() {
    assertThat(warnings).isEmpty();
  }

  private static byte[] json(String... lines) {
    return String.join("\n", lines).replace('\'', '"').getBytes(UTF_8);
  }

  private static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(file)) {
      out.write(content);
    }
    return file.toByteArray();
  }

  private void infer(String... lines) throws IOException {
    infer(json(lines));
  }

  private void infer(byte[]... contents) throws IOException {
    List<FileRange> files = new ArrayList<>();
    for (byte[] bytes : contents) {
      files.add(new FileRange("a", 0, bytes.length, offset -> new ByteArrayInputStream(bytes)));
    }
    table = JsonFormat.infer(files, Set.of("dt"), warnings::add);
    rows.clear();
    for (FileRange file : files) {
      try (SplitReader reader =
          new JsonFormat(table.row(), new TableProperties(table.properties()))
              .scan(Projection.ALL, QuerySettings.NONE_SET)
              .open(file, 1, new BadRowTally(warnings::add))) {
        while (reader.read() > 0) {
          rows.add(
              reader.batch().columns().stream()
                  .map(column -> text(column, 0))
                  .collect(joining("|"))
                  .replace('"', '\''));
        }
      }
    }
  }

  /** A struct, an array or a map's values are a list. */
  private static String text(Column column, int row) {
    if (column.isNull[row]) {
      return "null";
    }
    if (column instanceof ListColumn list) {
      Column values = list.parts[list.parts.length - 1];
      return list.entriesAt(row).mapToObj(entry -> text(values, entry)).toList().toString();
    }
    return column.type().isNested()
        ? Stream.of(column.parts).map(field -> text(field, row)).toList().toString()
        : PlainValues.at(column, row)
            .toString()
            .replaceFirst("(T\\d\\d:\\d\\d)(:00)?(.*)Z$", "$1$3");
  }

  private void expect(String columns, String... expectedRows) {
    assertThat(table.row()).hasToString("struct<" + columns + ">");
    assertThat(rows).containsExactly(expectedRows);
    assertThat(table.properties()).containsEntry("forager.json.on.cut", "bad-row");
  }

  private void expectWarning(String fragment) {
    assertThat(warnings).singleElement().asString().contains(fragment);
    warnings.clear();
  }

  @Test
  public void theTableForEachRecipesSampleHoldsEveryValueThatTheRecipeShows() throws IOException {
    List<String> recipes =
        Stream.of(Files.readString(Path.of("../docs/recipes.md")).split("\n## ")).skip(1).toList();
    assertThat(recipes).hasSize(10);
    for (String recipe : recipes) {
      infer(firstIn(recipe, SAMPLE).getBytes(UTF_8));

      assertThat(rows.toString())
          .as(recipe.lines().findFirst().orElseThrow())
          .contains(
              Stream.of(firstIn(recipe, RESULT).split("\\s*\\|\\s*"))
                  .filter(cell -> !cell.isEmpty() && !cell.equals("NULL"))
                  .map(ProducersTest::fromJdbcsForm)
                  .toList());
    }
  }

  private static String firstIn(String text, Pattern pattern) {
    return pattern.matcher(text).results().findFirst().orElseThrow().group(1);
  }

  private static String fromJdbcsForm(String cell) {
    return cell.replace('"', '\'')
        .replaceFirst(" (\\d\\d:\\d\\d)(:00)?", "T$1")
        .replaceFirst("\\.0+$", "");
  }

  @Test
  public void debeziumsSchemaGivesTheUnitsOfTimes() throws IOException {
    infer(
        "{'schema':"
            + SCHEMA
            + ",'payload':{'before':null,'after':{'version':19797,'made':1000000,'never':null,'opens':5,'days':[1]},"
            + "'source':{'version':'2.5','ts_ms':0},'op':'c','ts_ms':1710498600000}}",
        "{'schema':null,'payload':null}");

    String row =
        "struct<version:date,made:timestamp,never:timestamp,opens:bigint,days:array<date>>";
    expect(
        "before:%s,after:%s,source:struct<version:string,ts_ms:timestamp>,op:string,ts_ms:timestamp"
            .formatted(row, row),
        "null|[2024-03-15, 1970-01-01T00:00:01, null, 5, [1970-01-02]]|[2.5, 1970-01-01T00:00]|c|2024-03-15T10:30");
  }

  @Test
  public void withoutItsSchemaADayCountStaysANumber() throws IOException {
    infer(
        "{'before':{'id':1},'after':null,'source':{'db':'a'},'op':'d'}",
        "null",
        "{'before':null,'after':{'id':2,'due':19797},'source':{'db':'a'},'op':'c'}");

    expect(
        "before:struct<id:bigint,due:bigint>,after:struct<id:bigint,due:bigint>,source:struct<db:string>,op:string",
        "[1, null]|null|[a]|d",
        "null|[2, 19797]|[a]|c");
    assertThat(table.properties()).containsEntry("odps.text.option.bad.row.skipping", "flexible");
    expectWarning("1 tombstone written as a bare null");
  }

  @Test
  public void fieldsThatDisagreeOnTheirTypeAndEncodedDecimalsStayAsTheyAre() throws IOException {
    String message =
        "{'schema':{'type':'struct','fields':[{'field':'at','name':'io.debezium.time.%s'},"
            + "{'field':'sum','name':'org.apache.kafka.connect.data.Decimal'}]},'payload':{'at':5,'sum':'BNI='}}";
    infer(message.formatted("Date"), message.formatted("Timestamp"));

    expect("at:bigint,sum:string", "5|BNI=", "5|BNI=");
    expectWarning("decimal.handling.mode=string");
  }

  @Test
  public void cloudWatchsBatchesGiveTheirEventsHoweverOftenTheyAreGzipped() throws IOException {
    String batch =
        "{'logGroup':'%s','logEvents':[{'id':'1','timestamp':1710498600000,'message':'%s'}],'owner':'7'}";
    ByteArrayOutputStream delivery = new ByteArrayOutputStream();
    delivery.write(gzip(json(batch.formatted("a", "plain"))));
    delivery.write(
        gzip(json(batch.formatted("b", "{\\'ms\\':2,\\'timestamp\\':\\'2024-01-02\\'}"))));
    infer(gzip(delivery.toByteArray()));

    expect(
        "id:string,timestamp:timestamp,message:string,ms:bigint,message_timestamp:date,loggroup:string,owner:string",
        "1|2024-03-15T10:30|plain|null|null|a|7",
        "1|2024-03-15T10:30|{'ms':2,'timestamp':'2024-01-02'}|2|2024-01-02|b|7");
  }

  @Test
  public void cloudTrailsParametersStayText() throws IOException {
    infer(
        json(
            "{'Records':[{'eventVersion':'1','eventSource':'s','eventName':'n','eventTime':'2024-03-15T10:30:00Z','requestParameters':{'a':1}}]}"),
        json("{'Records':[]}"));

    expect(
        "eventversion:string,eventsource:string,eventname:string,eventtime:timestamp,requestparameters:string",
        "1|s|n|2024-03-15T10:30|{'a':1}");
  }

  @Test
  public void dynamoDbsItemsLoseTheirWrappers() throws IOException {
    String item =
        "{'k':{'S':'007'},'n':{'N':'1.5'},'l':{'L':[{'M':{'b':{'BOOL':true}}}]},'z':{'NULL':true}}";
    for (String file :
        List.of(
            "{'Item':%s}",
            "[{'Item':%s}]", "{\n 'Items': [\n  %s\n ],\n 'Count': 1\n}", "%s", "[%s]")) {
      infer(file.formatted(item));
      expect("k:string,n:double,l:array<struct<b:boolean>>,z:string", "007|1.5|[[true]]|null");
    }

    infer("{'Keys':{'k':{'N':'1'}},'op':'put'}");
    expect("keys:struct<k:bigint>,op:string", "[1]|put");
    infer("{'stock':{'S':1}}", "{'stock':{'M':2}}");
    expect("stock:struct<s:bigint,m:bigint>", "[1, null]", "[null, 2]");
  }

  @Test
  public void aLineOfTextDoesNotHideTheEnvelope() throws IOException {
    infer("Export begins", "{'Item':{'n':{'N':'1'}}}");

    expect("n:bigint", "1");
    expectWarning("1 bad row");
  }

  @Test
  public void mongoDbsFormsMix() throws IOException {
    infer(
        "{'_id':{'$oid':'aa'},'at':{'$date':{'$numberLong':'-1000'}},'n':{'$numberLong':'9007199254740993'},'x':{'$numberDouble':'-Infinity'}}",
        "{'_id':'b','at':{'$date':'2024-03-15T10:30:00Z'},'n':5,'x':0.5}");

    expect(
        "_id:string,at:timestamp,n:bigint,x:double",
        "aa|1969-12-31T23:59:59|9007199254740993|-Infinity",
        "b|2024-03-15T10:30|5|0.5");

    infer("{'after':'{\\'_id\\':{\\'$oid\\':\\'aa\\'},\\'at\\':{\\'$date\\':0}}'}");
    expect("after:struct<_id:string,at:timestamp>", "[aa, 1970-01-01T00:00]");
  }

  @Test
  public void fieldsBeforeTheRecordBecomeColumns() throws IOException {
    for (String delimiter : List.of("\t", " ", ",")) {
      infer(String.join(delimiter, "2024-03-15T19:30:00+09:00", "web.a", "{'n':1,'m':{'k':2}}"));
      expect(
          "time:timestamp,tag:string,n:bigint,m:struct<k:bigint>", "2024-03-15T10:30|web.a|1|[2]");
    }

    infer("2024-03-15 10:30:00\tweb\t{'time':5,'_tag':'own'}");
    expect(
        "line_time:timestamp,line_tag:string,time:bigint,_tag:string",
        "2024-03-15T10:30|web|5|own");
    infer("k1\t{'n':1}");
    expect("tag:string,n:bigint", "k1|1");
  }

  @Test
  public void elasticsearchsSourceIsLifted() throws IOException {
    String hit = "{'_id':'a','_source':{'@timestamp':'2024-03-15','a.b':1,'dt':true,'Id':2}}";
    for (String file : List.of("{'took':1,'hits':{'total':1,'hits':[%s]}}", "%s")) {
      infer(file.formatted(hit));
      expect(
          "_id:string,timestamp:date,a_b:bigint,source_dt:boolean,id:bigint",
          "a|2024-03-15|1|true|2");
    }
  }

  @Test
  public void dotNetsListsTimesAndMarksAreRead() throws IOException {
    String text =
        "\ufeff{'$id':'1','$values':[{'Id':4,'At':'\\/Date(1710498600000+0100)\\/'}]}"
            .replace('\'', '"');
    infer(text.getBytes(UTF_8), text.getBytes(UTF_16LE));

    expect("id:bigint,at:timestamp", "4|2024-03-15T10:30", "4|2024-03-15T10:30");
  }

  @Test
  public void pythonsDictsAndNansAreRead() throws IOException {
    infer("{\"a\": true, \"s\": \"x\"}\n{'a': False, 's': None}".getBytes(UTF_8));
    expect("a:boolean,s:string", "true|x", "false|null");
    assertThat(table.properties()).containsEntry("forager.json.syntax", "lenient");

    infer("[{'a': True,\n  's': 'x'},\n {'a': None,\n  's': 'y'}]".getBytes(UTF_8));
    expect("a:boolean,s:string", "true|x", "null|y");

    infer("{'d':'2024-03-15','b':true,'x':1,'o':{'k':1}}", "{'d':NaN,'b':NaN,'x':NaN,'o':NaN}");
    expect(
        "d:date,b:boolean,x:double,o:struct<k:bigint>",
        "2024-03-15|true|1.0|[1]",
        "null|null|NaN|null");
    assertThat(table.properties()).doesNotContainKey("forager.json.syntax");
  }

  @Test
  public void pandasOrientationsGiveTheirRows() throws IOException {
    infer("{'0':{'a':1,'id':'x'},'1':{'a':2,'id':'y'}}");
    expect("key:string,a:bigint,id:string", "0|1|x", "1|2|y");
    infer("[[1,'x'],[2,'y']]");
    expect("col1:bigint,col2:string", "1|x", "2|y");
    infer("{'columns':['A b','n','N'],'index':[0,1],'data':[[1,'x',true],[2,'y',null,4]]}");
    expect("a_b:bigint,n:string,n_3:boolean,col4:bigint", "1|x|true|null", "2|y|null|4");
    assertThat(table.leavesKeysOut()).isTrue();
    infer("{'columns':['a'],'index':[" + "100000,".repeat(160_000) + "0],'data':[[1]]}");
    expect("a:bigint", "1");
    infer("{'schema':{'fields':[{'name':'a','type':'integer'}]},'data':[{'a':1}]}");
    expect("a:bigint", "1");
    infer("{'a':{'0':1,'1':2},'b':{'0':3,'1':4},'c':{'0':5,'1':6}}");
    assertThat(rows).hasSize(1);
    expectWarning("orient='records'");
  }

  @Test
  public void rowsMayBeLinesOfArraysOrKeyedById() throws IOException {
    infer("[1,{'k':2}]", "[3]");
    expect("col1:bigint,col2:struct<k:bigint>", "1|[2]", "3|null");
    infer("{'all users':{'u1':{'age':30},'u2':{'age':41}}}");
    expect("id:string,age:bigint", "u1|30", "u2|41");

    infer("{'home':{'city':'a'},'work':{'city':'b'}}");
    expect("home:struct<city:string>,work:struct<city:string>", "[a]|[b]");
    infer("{'p1':{'n':1},'p2':{'n':2}}", "{'p1':{'n':3},'p2':{'n':4}}");
    expect("p1:struct<n:bigint>,p2:struct<n:bigint>", "[1]|[2]", "[3]|[4]");
  }

  @Test
  public void keysBesideTheRecordsGetColumnsUnlessTheDocumentIsHuge() throws IOException {
    infer("{'n':9,'data':[{'n':1,'s':'abcdefghijklmnop'},{'n':2}],'next page':'p'}");
    expect(
        "n:bigint,s:string,file_n:bigint,next_page:string", "1|abcdefghijklmnop|9|p", "2|null|9|p");
    assertThat(table.leavesKeysOut()).isFalse();

    infer("{'page':1,'data':[" + "{'n':1},".repeat(150_000) + "{'n':1}]}");
    assertThat(table.row()).hasToString("struct<n:bigint>");
    assertThat(table.leavesKeysOut()).isTrue();
  }

  @Test
  public void stringsThatAreAllJsonGetItsType() throws IOException {
    infer(
        "{'o':'{\\'k\\':\\'[1]\\'}','a':'[\\'x\\']','log':'[404]','mixed':'{\\'k\\':1}'}",
        "{'o':{'k':[2]},'a':'','log':'[INFO] up','mixed':'{cut'}");

    expect(
        "o:struct<k:array<bigint>>,a:array<string>,log:string,mixed:string",
        "[[1]]|[x]|[404]|{'k':1}",
        "[[2]]|null|[INFO] up|{cut");
  }

  @Test
  public void anEmptyContainerOfTheOtherKindChangesNoType() throws IOException {
    infer("{'s':{'k':1},'a':[1],'both':{},'n':1}", "{'s':[],'a':{},'both':[],'n':[]}");

    expect(
        "s:struct<k:bigint>,a:array<bigint>,both:array<string>,n:string",
        "[1]|[1]|[]|1",
        "[null]|[]|[]|[]");
  }
}
