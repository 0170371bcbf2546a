package dev.forager.paimon.internal;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.HandlerInputFormat;
import dev.forager.lake.internal.handler.LakeTable;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.read.LakeSplit;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.paimon.io.DataFileMeta;
import org.apache.paimon.table.FallbackReadFileStoreTable.FallbackSplit;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.source.ChainSplit;
import org.apache.paimon.table.source.DataSplit;
import org.apache.paimon.table.source.ReadBuilder;
import org.apache.paimon.table.source.Split;
import org.apache.paimon.types.DataType;

/** The metastore keeps this name with each table. */
public final class PaimonInputFormat extends HandlerInputFormat {
  /** A split with the schema that it was planned under. */
  private static final class PlannedSplit implements Serializable {
    private static final long serialVersionUID = 1L;

    final long schemaId;
    final FilterableColumns filterable;
    final Split split;

    PlannedSplit(long schemaId, FilterableColumns filterable, Split split) {
      this.schemaId = schemaId;
      this.filterable = filterable;
      this.split = split;
    }
  }

  @Override
  protected LakeTable openTable(LakeDefinition table, Configuration conf) {
    return PaimonTable.open(table, conf);
  }

  @Override
  protected List<LakeSplit> planRows(List<LakeScan> scans, JobConf job) throws IOException {
    List<LakeSplit> splits = new ArrayList<>();
    for (LakeScan scan : scans) {
      PaimonTable stored =
          PaimonTable.open(scan.table(), job).asItsStatementSeesIt().at(TimeTravel.of(scan, job));
      FileStoreTable table = stored.table();
      new TableFeatures(scan.table(), job).checkNothingPostponed(table);
      FilterableColumns filterable = new FilterableColumns(table);
      ReadBuilder builder = table.newReadBuilder().dropStats();
      scan.filter()
          .translate(new PaimonPredicates(stored.readable(), filterable.forFiles))
          .ifPresent(builder::withFilter);
      for (Split split : builder.newScan().plan().splits()) {
        splits.add(
            new LakeSplit(
                scan.table().location(),
                splits.size(),
                files(split).stream().mapToLong(DataFileMeta::fileSize).sum(),
                new PlannedSplit(table.schema().id(), filterable, split)));
      }
    }
    return splits;
  }

  private static List<DataFileMeta> files(Split split) throws IOException {
    if (split instanceof DataSplit) {
      return ((DataSplit) split).dataFiles();
    }
    if (split instanceof ChainSplit) {
      return ((ChainSplit) split).dataFiles();
    }
    if (split instanceof FallbackSplit) {
      return files(((FallbackSplit) split).wrapped());
    }
    throw new IOException(
        "Cannot read the "
            + split.getClass().getSimpleName()
            + " that "
            + BundledPaimon.NAME
            + " planned for this table");
  }

  @Override
  protected BatchReader openRows(LakeSplit split, LakeScan scan, Batch batch, JobConf job)
      throws IOException {
    PlannedSplit planned = split.content(PlannedSplit.class);
    PaimonTable stored = PaimonTable.open(scan.table(), job, planned.schemaId);
    ColumnMatch<DataType> match = stored.readable();
    ReadBuilder builder = stored.table().newReadBuilder();
    scan.filter()
        .translate(new PaimonPredicates(match, planned.filterable.withinFiles))
        .ifPresent(builder::withFilter);
    return new PaimonRows(builder, planned.split, match, batch);
  }
}
