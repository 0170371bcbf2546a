package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.engine.FileRange;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.Test;

/** How a table is found to differ from its records. */
public class TableSurveyTest {
  private final List<Field> columns = new ArrayList<>();
  private final Map<String, String> properties = new HashMap<>();
  private TableSurvey survey;

  private static FileRange file(String... records) {
    byte[] bytes = String.join("\n", records).replace('\'', '"').getBytes(UTF_8);
    return new FileRange("a", 0, bytes.length, offset -> new ByteArrayInputStream(bytes));
  }

  /** Declares the table that is inferred from these records. */
  private void declare(String... records) throws IOException {
    InferredTable table = JsonFormat.infer(List.of(file(records)), Set.of(), warning -> {});
    columns.addAll(table.row().fields());
    properties.putAll(table.properties());
  }

  private TableDrift survey(String... records) throws IOException {
    survey =
        new JsonFormat(ColumnType.struct(columns), new TableProperties(properties))
            .survey(warning -> {});
    survey.read(file(records), reader -> {});
    return survey.drift(Set.of("dt"));
  }

  /** Makes the changes, after which the table must take all of the records. */
  private String caughtUp(String... records) throws IOException {
    TableDrift drift = survey(records);
    columns.replaceAll(column -> drift.changedColumns().getOrDefault(column, column));
    columns.addAll(drift.addedColumns());
    properties.putAll(drift.addedProperties());
    TableDrift left = survey(records);
    assertThat(survey.badRows().report()).isEmpty();
    assertThat(List.of(left.unfilled(), left.untakenKeys(), left.cutValues()))
        .allMatch(List::isEmpty);
    return columns.stream().map(Field::toString).collect(joining(","));
  }

  @Test
  public void newKeysAreFoundAtEveryDepthAndInStrings() throws IOException {
    declare("{'s':{'a':1},'l':[{'a':1}],'m':{'17':{'a':1}},'text':null}");
    String[] records = {
      "{'S':{'a':1,'b':true},'l':[{'a':1,'c':1},{'c':0.5}],'m':{'4':{'a':1,'d':'x'}},'text':{'any':1},'dt':1}",
      "{'s':'{\\'e\\':[1]}','l':{'f':1}}"
    };
    assertThat(survey(records).untakenKeys())
        .map(line -> line.replace(": in 1 record, first in a", ""))
        .containsExactly("s.b", "s.e", "l[].c", "l[].f", "m.value.d", "dt");
    assertThat(caughtUp(records))
        .isEqualTo(
            "s:struct<a:bigint,b:boolean,e:array<bigint>>,l:array<struct<a:bigint,c:double,f:bigint>>,m:map<string,struct<a:bigint,d:string>>,text:string,dt_2:bigint");
  }

  @Test
  public void misspeltNamesAreRenamedOrMapped() throws IOException {
    declare("{'totl':1,'user_id':1,'s':{'nmae':'x'}}");
    String record = "{'total':1.5,'user-id':2,'s':{'name':'y'}}";
    assertThat(survey(record).unfilled())
        .containsExactly(
            "totl: did you mean the key total?",
            "user_id: did you mean the key user-id?",
            "s.nmae: did you mean the key name?");
    assertThat(caughtUp(record)).isEqualTo("total:double,user_id:bigint,s:struct<name:string>");
    assertThat(properties).containsEntry("mapping.user_id", "user-id");
  }

  @Test
  public void aColumnThatIsMerelyEmptyIsKept() throws IOException {
    declare("{'line1':'x','n':1,'s':{'a':1},'list':[{'a':1}],'odd':1}");
    properties.put("forager.json.on.mismatch", "null");
    TableDrift drift = survey("{'line2':'y','n':null,'list':[],'odd':'x'}");
    assertThat(drift.unfilled())
        .containsExactly(
            "line1",
            "n: its key is there, but always reads as NULL",
            "s",
            "list[].a",
            "odd: its key is there, but always reads as NULL");
    assertThat(drift.changedColumns()).isEmpty();
    assertThat(drift.addedColumns()).hasToString("[line2:string]");
  }

  @Test
  public void cutValuesWidenTheirColumnsEvenWhereTheyAreBadRows() throws IOException {
    declare("{'a':1,'big':1,'l':[1],'whole':1}");
    columns.add(new Field("v", ColumnType.text(Kind.VARCHAR, 2)));
    columns.add(new Field("c", ColumnType.text(Kind.CHAR, 2)));
    String[] records = {
      "{'a':'1.5','big':0.5,'l':[2.5,3.5],'v':'abc','only':1}",
      "{'big':9007199254740993,'whole':4.0,'v':'😀😀','c':'ab  '}"
    };
    assertThat(survey(records).cutValues())
        .containsExactly(
            "a: 1 value with a fraction, such as 1.5 in a",
            "big: 1 value with a fraction, such as 0.5 in a",
            "l[]: 2 values with a fraction, such as 2.5 in a",
            "v: 1 value too long for varchar(2), such as abc in a");
    assertThat(survey.badRows().rows()).isEqualTo(1);
    assertThat(caughtUp(records))
        .isEqualTo(
            "a:double,big:decimal(38,1),l:array<double>,whole:bigint,v:string,c:char(2),only:bigint");
  }

  @Test
  public void aNewNameTakesNoOtherKeysMapping() throws IOException {
    declare("{'a b':1,'s':{'c_d':1}}");
    assertThat(caughtUp("{'a b':1,'s':{'c_d':1,'a_b':2},'c d':3}"))
        .isEqualTo("a_b:bigint,s:struct<c_d:bigint,a_b_2:bigint>,c_d_2:bigint");
  }

  @Test
  public void keysBesideAPathGetPaths() throws IOException {
    declare("{'took':1,'hits':{'hits':[{'_id':'a','_source':{'x':1}}]}}");
    assertThat(caughtUp("{'hits':{'hits':[{'_id':'a','y':1,'_source':{'x':1,'y':2,'a.b':3}}]}}"))
        .isEqualTo("_id:string,x:bigint,y:bigint,y_2:bigint,a_b:bigint");
    assertThat(properties).containsEntry("forager.json.path.y_2", "$._source.y");
  }

  @Test
  public void longerArraysGetColumns() throws IOException {
    declare("[1,'a']", "[2,'b']");
    assertThat(caughtUp("[1,'a',true]", "[2,'b']"))
        .isEqualTo("col1:bigint,col2:string,col3:boolean");
  }

  @Test
  public void aRestColumnAndPositionalKeysTakeKeys() throws IOException {
    declare("{'a':1}");
    assertThat(survey("{'_col0':1}").untakenKeys()).isEmpty();
    columns.add(
        new Field("rest", ColumnType.map(ColumnType.of(Kind.STRING), ColumnType.of(Kind.STRING))));
    properties.put("forager.json.rest.column", "rest");
    assertThat(survey("{'a':1,'b':2}").untakenKeys()).isEmpty();
  }

  @Test
  public void theSecondLookTakesAllThatTheReaderTakes() throws IOException {
    declare("{'a':1}");
    properties.put("forager.json.syntax", "lenient");
    for (String value :
        List.of(
            "'\t\1'",
            "'\\q'",
            "'\\ud800'",
            "1e99999999999",
            "-Infinity",
            "[".repeat(999) + "]".repeat(999),
            "1".repeat(1000),
            "0." + "1".repeat(998),
            "+1",
            "007",
            "'\\u12'")) {
      TableDrift drift = survey("{'a':1,'b':" + value + "}");
      assertThat(drift.untakenKeys()).as(value).hasSize((int) survey.goodRows());
    }
  }
}
