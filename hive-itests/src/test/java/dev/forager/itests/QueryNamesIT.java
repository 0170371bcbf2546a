package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** The dialect gives a directory's files, and TO_JSON of a star, the query's names for keys. */
@Category(AlsoOnHive3.class)
public class QueryNamesIT {
  @Rule public final Hive hive = new Hive(Server.DIALECT);

  @Before
  public void createTable() throws Exception {
    hive.write("t/p=x/a", "{'id':1,'pos':{'y':2}}");
    hive.create(
        "t", "(id INT, pos STRUCT<y:INT>) PARTITIONED BY (p STRING) STORED AS FORAGER_JSON");
    hive.run("MSCK REPAIR TABLE t");
  }

  private String directory(String name) {
    return " DIRECTORY " + Hive.quote("file:" + hive.folder(name)) + " ";
  }

  private String into(String name) {
    return " INSERT OVERWRITE" + directory(name) + "STORED AS FORAGER_JSON ";
  }

  private String into(String name, String properties) {
    return " INSERT OVERWRITE"
        + directory(name)
        + "ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' WITH SERDEPROPERTIES ("
        + properties
        + ") STORED AS FORAGER_JSON ";
  }

  private List<String> written(String name) throws IOException {
    return hive.lines(name).stream().map(line -> line.replace('"', '\'')).toList();
  }

  @Test
  public void eachDirectoryOfAnInsertHasItsOwnNames() throws Exception {
    hive.use(Engine.TEZ);
    hive.run(
        "FROM t"
            + (into("star") + "SELECT *")
            + (into("mixed") + "SELECT t.id, pos.y, id + 1, id, p AS id_1, NULL AS `it's, odd`")
            + (into("counted") + "SELECT p, count(*) AS n GROUP BY p"));

    assertThat(written("star")).containsExactly("{'id':1,'pos':{'y':2},'p':'x'}");
    assertThat(written("mixed"))
        .containsExactly("{'id':1,'y':2,'_c2':2,'id_2':1,'id_1':'x','it's, odd':null}");
    assertThat(written("counted")).containsExactly("{'p':'x','n':1}");
  }

  @Test
  public void namesAndPropertiesSurviveTheMergingOfSmallFiles() throws Exception {
    hive.write("t/p=x/b", "{'id':2}");
    hive.splitEvery(10);
    hive.run("SET hive.merge.mapfiles=true", "SET hive.merge.tezfiles=true");
    String properties = "'mapping.id'='ID', 'mapping._col1'='P', 'forager.compression'='gzip'";
    for (Engine engine : List.of(Engine.TEZ, Engine.MR)) {
      hive.use(engine);
      hive.run(into(engine.name(), properties) + "SELECT id, p, pos.y FROM t");

      assertThat(hive.files(engine.name())).as("files on %s", engine).hasSize(1);
      try (InputStream text =
          new GZIPInputStream(Files.newInputStream(hive.files(engine.name()).get(0)))) {
        assertThat(new String(text.readAllBytes(), UTF_8).replace('"', '\'').lines())
            .containsExactlyInAnyOrder("{'ID':1,'P':'x','y':2}", "{'ID':2,'P':'x','y':null}");
      }
    }
  }

  @Test
  public void joinsAndUnionsAreNamedAsTheirResultsAre() throws Exception {
    hive.use(Engine.MR);
    hive.run(
        "WITH c AS (SELECT id, p AS part FROM t) INSERT OVERWRITE LOCAL"
            + directory("joined")
            + "STORED AS forager_json SELECT * FROM c a JOIN c b ON a.id = b.id",
        into("united") + "SELECT id AS n FROM t UNION ALL SELECT 5 AS n",
        into("common") + "SELECT id FROM t WHERE id IN (SELECT id FROM t) INTERSECT SELECT 1 AS id",
        "INSERT OVERWRITE" + directory("text") + "SELECT id FROM t");

    assertThat(written("joined")).containsExactly("{'id':1,'part':'x','id_1':1,'part_1':'x'}");
    assertThat(written("united")).containsExactlyInAnyOrder("{'n':1}", "{'n':5}");
    assertThat(written("common")).containsExactly("{'id':1}");
    assertThat(written("text")).containsExactly("1");
    hive.expectFailure(into("wrong") + "SELECT nothing FROM t", "column reference 'nothing'");
  }

  @Test
  public void aStarInToJsonKeepsItsNames() throws Exception {
    hive.expectEverywhere(
        "SELECT to_json(struct(*)), to_json(struct(id)) FROM t",
        "{'id':1,'pos':{'y':2},'p':'x'}|{'col1':1}");
    assertThat(
            hive.rows(
                "WITH c AS (SELECT id, id + 1 FROM t) SELECT * FROM (SELECT TO_JSON(STRUCT(a.*)),"
                    + " to_json(struct(*)) FROM c a LATERAL VIEW explode(array(7)) e AS id) s"))
        .containsExactly("{'id':1,'_c1':2}|{'id':1,'_c1':2,'id_1':7}");
    hive.use(Engine.TEZ);
    assertThat(
            hive.rows(
                "SELECT to_json(struct(*)) FROM (SELECT id, p FROM t) a JOIN (SELECT 1 AS id) b ON a.id = b.id"))
        .containsExactly("{'id':1,'p':'x','id_1':1}");
    assertThat(hive.logOf("CREATE VIEW v AS SELECT to_json(struct(*)) AS j FROM t"))
        .anyMatch(line -> line.contains("Use named_struct"));
  }
}
