package dev.forager.lake.internal.read;

import dev.forager.common.internal.rows.VectorizedBatches;
import dev.forager.common.internal.scan.AsOf;
import dev.forager.common.internal.scan.HiveScan;
import dev.forager.common.internal.scan.TableLookup;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.scan.Filter;
import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.mapred.JobConf;

/** What a query wants of one folder of a lake table. */
public final class LakeScan {
  private final HiveScan scan;
  private final LakeDefinition table;
  private final Filter filter;

  LakeScan(JobConf job, Path folder) throws IOException {
    scan =
        TableLookup.inHive(job, folder, LakeProperties.ALL)
            .orElseThrow(
                () ->
                    new IOException(
                        "This InputFormat reads only Hive tables that name the SerDe of the same format"));
    table = new LakeDefinition(scan.table(), folder);
    filter = scan.filter();
  }

  public LakeDefinition table() {
    return table;
  }

  /** Empty in a fetch. */
  public Optional<PartitionDesc> partition() {
    return scan.partition();
  }

  public Filter filter() {
    return filter;
  }

  public AsOf asOf() {
    return scan.asOf();
  }

  boolean readsPositions() {
    return scan.readsPositions();
  }

  Batch newBatch() {
    return new Batch(table.columns(), scan.projection(table.columns()), Batch.USUAL_CAPACITY);
  }

  Optional<VectorizedBatches> batches() {
    return scan.batches();
  }
}
