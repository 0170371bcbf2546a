package dev.forager.lake.internal.read;

import dev.forager.common.internal.hive.Batches;
import dev.forager.common.internal.hive.PlannedScan;
import dev.forager.lake.internal.Definition;
import dev.forager.lake.internal.filter.Predicates;
import dev.forager.lake.internal.filter.Pushdown;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.hadoop.mapred.JobConf;

/** What a query wants of one folder of a lake table. */
public final class Scan {
  private static final Pattern SHAPES_ROWS =
      Pattern.compile(
          "columns(\\.types)?|serialization\\.lib|metadata_location|(forager|scan)\\..*");

  private final Definition table;
  private final NavigableSet<Integer> columns = new TreeSet<>();
  private final List<ExprNodeDesc> filters = new ArrayList<>();
  private final Optional<Batches> batches;
  private final Optional<PartitionDesc> partition;

  Scan(JobConf job, Path folder) throws IOException {
    Optional<PlannedScan> plan = PlannedScan.of(job, folder, LakeSerDe.FETCHED);
    table = new Definition(plan.isPresent() ? plan.get().table(SHAPES_ROWS) : fetched(job), folder);
    batches = plan.flatMap(planned -> planned.batches(job));
    partition = plan.map(PlannedScan::partition);
    if (plan.isPresent()) {
      Optional<List<TableScanDesc>> scans = plan.get().scans();
      if (scans.isPresent()) {
        takeNeeds(scans.get());
      } else {
        needAllColumns();
      }
    } else {
      takeNeeds(job);
    }
    columns.tailSet(table.columns().names().size(), true).clear();
  }

  private static Properties fetched(JobConf job) throws IOException {
    return LakeSerDe.FETCHED
        .of(job)
        .orElseThrow(
            () ->
                new IOException(
                    "This InputFormat reads only Hive tables that name the SerDe of the same format"));
  }

  private void takeNeeds(List<TableScanDesc> scans) {
    scans.forEach(scan -> columns.addAll(scan.getNeededColumnIDs()));
    if (scans.stream().allMatch(scan -> scan.getFilterExpr() != null)) {
      scans.forEach(scan -> filters.add(scan.getFilterExpr()));
    }
  }

  private void takeNeeds(JobConf fetch) {
    if (ColumnProjectionUtils.isReadAllColumns(fetch)) {
      needAllColumns();
    } else {
      columns.addAll(ColumnProjectionUtils.getReadColumnIDs(fetch));
    }
    String filter = fetch.get(TableScanDesc.FILTER_EXPR_CONF_STR);
    if (filter != null) {
      filters.add(SerializationUtilities.deserializeExpression(filter));
    }
  }

  private void needAllColumns() {
    IntStream.range(0, table.columns().names().size()).forEach(columns::add);
  }

  public Definition table() {
    return table;
  }

  /** Empty in a fetch. */
  public Optional<PartitionDesc> partition() {
    return partition;
  }

  /** A predicate that passes at least the rows that the query keeps. */
  public <T, P> Optional<P> filter(Match<T> match, Predicates<T, P> predicates) {
    return new Pushdown<>(match, predicates).anyOf(filters);
  }

  Batch newBatch() {
    return new Batch(table.columns(), columns);
  }

  Optional<Batches> batches() {
    return batches;
  }
}
