package dev.forager.json.internal.spark;

import dev.forager.common.internal.rows.EngineValues;
import dev.forager.common.internal.scan.HiveScan;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.scan.Filter;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.encode.RowEncoder;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.hive.HiveJsonTable;
import dev.forager.json.internal.hive.HiveSettings;
import dev.forager.json.internal.hive.HiveSplitReader;
import dev.forager.json.internal.hive.HiveValueInspector;
import dev.forager.json.internal.hive.JsonRecordReader;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.mapred.JobConf;

/**
 * A JSON table as one of Spark's SerDes has it. The class of its configuration tells what it is
 * for: the metastore's client gives a HiveConf, a writer a JobConf, and a scan a plain one.
 */
public final class SparkTable {
  private static final int ROWS_A_BATCH = 64;

  private final HiveJsonTable table;
  private final Configuration statement;
  private final boolean inspectsAsHive;

  /** Takes the table's own properties, without its partition's. */
  public SparkTable(HiveJsonTable table, Properties properties, Configuration statement) {
    this.table = table;
    this.statement = statement;
    // In a table of another format, Hive's converters take a JSON partition's rows.
    inspectsAsHive = statement instanceof HiveConf || !HiveJsonTable.namesOwnSerDe(properties);
  }

  /**
   * A scan's JobConf has the table's properties too, but escaped, and behind any setting of the
   * same name. So the reader takes them from the SerDe.
   */
  public static JsonRecordReader reader(HiveScan scan, FileRange split, JobConf job) {
    JsonFormat table = HiveJsonTable.of(scan.table(), scan.partitionProperties()).json();
    return new HiveSplitReader(
        table
            .scan(scan.projection(table.row()), Filter.ALL_ROWS, HiveSettings.of(job))
            .open(split, ROWS_A_BATCH, SparkDriver.logOfTask(job)),
        Optional.empty(),
        HiveJsonTable.namesOwnSerDe(scan.table()) ? new SparkValues(job) : EngineValues.standard(),
        () -> table.files().takes(scan.location(), split.file()),
        Optional.empty());
  }

  public EngineValues values() {
    return inspectsAsHive ? EngineValues.standard() : new SparkValues(statement);
  }

  public StructObjectInspector inspector() {
    if (inspectsAsHive) {
      return table.columns().inspector("UTC");
    }
    if (!(statement instanceof JobConf)) {
      return SparkInspectors.FOR_READING.of(table.columns());
    }
    StructObjectInspector rows = SparkInspectors.FOR_WRITING.of(table.columns());
    try {
      // A table that cannot be written is refused before an OVERWRITE without rows empties it.
      encoder(rows);
    } catch (UnwritableException e) {
      throw new InvalidTableException(e.getMessage());
    }
    return rows;
  }

  public RowEncoder encoder(ObjectInspector rows) {
    return table
        .json()
        .rowEncoder(
            new SparkValueInspector(
                new HiveValueInspector(rows), table.columns().row(), new SparkTimes(statement)));
  }
}
