package dev.forager.itests;

import static dev.forager.itests.Paimon.STORED_BY;
import static dev.forager.itests.PaimonHistory.PARTITIONS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.schema.SchemaChange;
import org.apache.paimon.types.DataField;
import org.apache.paimon.types.DataTypeRoot;
import org.apache.paimon.types.RowType;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/**
 * Paimon's own reader is the oracle: its unfiltered rows go into a text table, and each query must
 * give the same on both. {@code forager.paimon.seeds} sets the number of histories of each kind,
 * and {@code forager.paimon.first.seed} the first.
 */
@RunWith(Parameterized.class)
public class PaimonHistoriesCheck {
  private static final String KEYED = "primary-key=p,k ";
  private static final String FIXED = KEYED + "bucket=2 ";
  private static final String VECTORS = "deletion-vectors.enabled=true ";
  private static final String ON_READ = VECTORS + "deletion-vectors.merge-on-read=true ";
  private static final String EVOLVING = "row-tracking.enabled=true data-evolution.enabled=true ";
  private static final String PARTIAL = "merge-engine=partial-update ";
  private static final String SUMMED =
      "merge-engine=aggregation fields.n.aggregate-function=sum"
          + " aggregation.remove-record-on-delete=true ";
  private static final String INDEXED = "file-index.in-manifest-threshold=";
  private static final String FALLBACK = "scan.fallback-branch";
  private static final String CHAIN =
      "chain-table.enabled=true sequence.field=seq partition.timestamp-pattern=$p"
          + " partition.timestamp-formatter=yyyyMMdd";

  private static final List<String> KINDS =
      List.of(
          INDEXED + "1mb",
          INDEXED + "1b file.format=orc",
          VECTORS + "deletion-vectors.bitmap64=true file.format=orc",
          "row-tracking.enabled=true file.format=avro",
          EVOLVING + INDEXED + "1b",
          EVOLVING + VECTORS + "file.format=orc",
          "bucket=3 bucket-key=k bucket-function.type=mod",
          FIXED + "bucket-function.type=mod file.format=orc",
          FIXED + "bucket-function.type=hive sequence.field=seq",
          KEYED + "dynamic-bucket.target-row-num=4 changelog-producer=lookup",
          FIXED + VECTORS + "deletion-vectors.bitmap64=true " + INDEXED + "1b",
          FIXED + ON_READ + "write-only=true file.format=orc",
          FIXED + ON_READ + PARTIAL + "partial-update.remove-record-on-delete=true",
          FIXED + ON_READ + SUMMED,
          FIXED + SUMMED + "file.format=avro",
          FIXED
              + PARTIAL
              + "fields.seq.sequence-group=s,n fields.n.aggregate-function=sum"
              + " partial-update.remove-record-on-sequence-group=seq",
          FIXED + "merge-engine=first-row ignore-delete=true",
          FIXED + VECTORS + "pk-clustering-override=true clustering.columns=s",
          FIXED + VECTORS + "pk-btree.index.columns=n pk-bitmap.index.columns=s",
          FIXED + "sequence.snapshot-ordering=true write-only=true");

  private static final int FILTERS = Integer.getInteger("forager.filters", 6);

  @Rule public final Hive hive = new Hive();

  private final String kind;
  private final Random random;

  public PaimonHistoriesCheck(String kind, int seed) {
    this.kind = kind;
    random = new Random(31L * seed + kind.hashCode());
  }

  @Parameterized.Parameters(name = "{0}, seed {1}")
  public static List<Object[]> histories() {
    int first = Integer.getInteger("forager.paimon.first.seed", 0);
    return IntStream.range(first, first + Integer.getInteger("forager.paimon.seeds", 1))
        .boxed()
        .flatMap(
            seed ->
                Stream.concat(KINDS.stream(), Stream.of(FALLBACK, CHAIN))
                    .map(kind -> new Object[] {kind.trim(), seed}))
        .toList();
  }

  @Test
  public void bothSeeTheSameRows() throws Exception {
    if (kind.equals(FALLBACK)) {
      expectSameRows(withFallbackBranch(), kind);
    } else if (kind.equals(CHAIN)) {
      expectSameRows(chained(), kind);
    } else {
      Paimon paimon = create(kind);
      PaimonHistory history = new PaimonHistory(paimon, random);
      history.run();
      expectSameRows(paimon, history.toString());
      expectSameWrites(paimon, history);
    }
  }

  private Paimon create(String options) throws Exception {
    return new Paimon(
        hive.folder("t"), PaimonHistory.COLUMNS, ("partition=p " + options).split("[= ]"));
  }

  private Paimon withFallbackBranch() throws Exception {
    Paimon paimon = create(FIXED);
    paimon.table().createBranch("old");
    fill(paimon.with("branch", "old"), PARTITIONS.subList(0, 2));
    fill(paimon, PARTITIONS.subList(1, 3));
    paimon.schemas().commitChanges(SchemaChange.setOption(FALLBACK, "old"));
    return paimon;
  }

  private Paimon chained() throws Exception {
    Paimon paimon = create(FIXED + CHAIN);
    paimon.table().createBranch("whole");
    paimon.table().createBranch("changes");
    for (String branch : List.of("main", "whole", "changes")) {
      paimon
          .schemas()
          .copyWithBranch(branch)
          .commitChanges(
              SchemaChange.setOption("scan.fallback-snapshot-branch", "whole"),
              SchemaChange.setOption("scan.fallback-delta-branch", "changes"));
    }
    fill(paimon.with("branch", "whole"), PARTITIONS.subList(0, 1));
    fill(paimon.with("branch", "changes"), PARTITIONS.subList(1, 3));
    return paimon;
  }

  private void fill(Paimon branch, List<String> partitions) throws Exception {
    PaimonHistory history = new PaimonHistory(branch, random);
    for (String partition : partitions) {
      branch.write(history.rows(8, partition)).write(history.rows(4, partition));
    }
  }

  private void expectSameRows(Paimon paimon, String history) throws Exception {
    List<String> rows = paimon.rows();
    assertThat(rows).as(history).isNotEmpty();
    hive.create("t", STORED_BY);
    hive.write(
        "truth/rows", rows.stream().map(row -> row.replace('T', ' ')).toArray(String[]::new));
    hive.create(
        "truth",
        hive.values("DESCRIBE t").stream()
                .limit(paimon.table().rowType().getFieldCount())
                .map(column -> column.get(0) + " " + column.get(1))
                .collect(joining(", ", "(", ")"))
            + " ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' NULL DEFINED AS 'null'");

    RowType columns = paimon.table().rowType();
    RandomFilters filters = new RandomFilters(random.nextLong(), literals(columns));
    expectSame("SELECT * FROM {t}", history, Engine.FETCH, Engine.TEZ);
    expectSame("SELECT * FROM {t} WHERE " + filters.next(), history, Engine.FETCH, Engine.TEZ);
    expectSame("SELECT 1 FROM {t}", history, Engine.FETCH);
    expectSame(
        "SELECT n FROM {t} WHERE k = " + rows.get(0).split("\\|", -1)[0], history, Engine.FETCH);
    for (int i = 0; i < FILTERS; i++) {
      String column = columns.getFieldNames().get(random.nextInt(columns.getFieldCount()));
      expectSame("SELECT " + column + " FROM {t} WHERE " + filters.next(), history, Engine.FETCH);
    }
    String someRow = rows.get(random.nextInt(rows.size()));
    expectSame("SELECT k FROM {t} WHERE " + matching(columns, someRow), history, Engine.FETCH);
    hive.use(Engine.TEZ);
    assertThat(hive.rows("SELECT count(*) FROM t")).as(history).containsExactly("" + rows.size());
  }

  private void expectSame(String query, String history, Engine... engines) throws Exception {
    use(Engine.FETCH);
    List<String> expected = hive.rows(query.replace("{t}", "truth"));
    for (Engine engine : engines) {
      use(engine);
      assertThat(hive.rows(query.replace("{t}", "t")))
          .as("%s on %s after %s", query, engine, history)
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  private void use(Engine engine) throws Exception {
    hive.set("hive.fetch.task.conversion", engine.settings().get("hive.fetch.task.conversion"));
  }

  /** A filter on every value of a row, which may be merged from files that each lack some. */
  private static String matching(RowType columns, String row) {
    String[] values = row.split("\\|", -1);
    return IntStream.range(0, values.length)
        .mapToObj(
            i ->
                columns.getFieldNames().get(i)
                    + (values[i].equals("null")
                        ? " IS NULL"
                        : " = " + literal(columns.getFields().get(i), values[i])))
        .collect(joining(" AND "));
  }

  private static Map<String, List<String>> literals(RowType columns) {
    Map<String, List<String>> literals = new HashMap<>();
    for (DataField column : columns.getFields()) {
      List<?> values =
          switch (column.name()) {
            case "k" -> IntStream.range(0, PaimonHistory.KEYS).boxed().toList();
            case "p" -> PARTITIONS;
            case "ts" -> PaimonHistory.TIMES;
            default -> PaimonHistory.NUMBERS;
          };
      literals.put(
          column.name(), values.stream().map(value -> literal(column, value.toString())).toList());
    }
    return literals;
  }

  private static String literal(DataField column, String value) {
    if (value.equals("null")) {
      return "NULL";
    }
    if (column.type().is(DataTypeRoot.TIMESTAMP_WITHOUT_TIME_ZONE)) {
      return "TIMESTAMP " + Hive.quote(value.replace('T', ' '));
    }
    return column.type().is(DataTypeRoot.VARCHAR) ? Hive.quote(value) : value;
  }

  /** Paimon writes the same rows to a copy of the table. */
  private void expectSameWrites(Paimon paimon, PaimonHistory history) throws Exception {
    Paimon twin = paimon.copyTo(hive.folder("twin"));
    GenericRow[] upserted = history.rows(8, PARTITIONS.get(0));
    GenericRow[] replacing = history.rows(5, PARTITIONS.get(1));
    RowType columns = paimon.table().rowType();

    hive.run("INSERT INTO t VALUES " + values(columns, upserted));
    twin.write(upserted);
    if (random.nextBoolean()) {
      hive.run("INSERT OVERWRITE TABLE t VALUES " + values(columns, replacing));
      twin.overwrite(replacing);
    }

    assertThat(paimon.rows())
        .as("after %s", history)
        .containsExactlyInAnyOrderElementsOf(twin.rows());
    if (paimon.table().coreOptions().bucket() > 0) {
      assertThat(rowsByBucket(paimon)).isEqualTo(rowsByBucket(twin));
    }
  }

  private static List<List<String>> rowsByBucket(Paimon paimon) throws Exception {
    List<List<String>> buckets = new ArrayList<>();
    for (int bucket = 0; bucket < paimon.table().coreOptions().bucket(); bucket++) {
      buckets.add(paimon.rowsOf(bucket).stream().sorted().toList());
    }
    return buckets;
  }

  private static String values(RowType columns, GenericRow[] rows) {
    return Stream.of(rows)
        .map(row -> Paimon.text(row, columns, "|").split("\\|", -1))
        .map(
            values ->
                IntStream.range(0, values.length)
                    .mapToObj(i -> literal(columns.getFields().get(i), values[i]))
                    .collect(joining(", ", "(", ")")))
        .collect(joining(", "));
  }
}
