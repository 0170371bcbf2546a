package dev.forager.json.internal.job;

import dev.forager.json.internal.badrow.ReadLog;
import dev.forager.json.internal.hive.HiveSettings;
import dev.forager.json.internal.hive.HiveTable;
import dev.forager.json.internal.hive.SplitRecordReader;
import dev.forager.json.internal.hive.WritableRow;
import dev.forager.json.internal.read.Scan;
import dev.forager.json.internal.read.SplitReader;
import dev.forager.json.internal.source.Split;
import dev.forager.json.internal.table.Projection;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.io.Writable;
import org.apache.hive.hcatalog.data.DefaultHCatRecord;
import org.apache.hive.hcatalog.data.HCatRecord;
import org.apache.hive.hcatalog.data.HCatRecordSerDe;

/** Serves rows to MapReduce jobs. The values in a record are the job's to keep. */
public final class HCatRecordReader extends SplitRecordReader {
  private final WritableRow row;
  private final List<? extends StructField> fields;

  private HCatRecordReader(HiveTable table, SplitReader reader) {
    super(reader);
    row = new WritableRow(table, reader::column);
    fields = table.inspector().getAllStructFieldRefs();
  }

  public static SplitRecordReader open(Split split, Configuration job, ReadLog log) {
    HiveTable table = JobTables.input(job);
    return new HCatRecordReader(
        table,
        new SplitReader(
            split, new Scan(table.json(), Projection.ALL, HiveSettings.sharedBy(job)), 1, log));
  }

  @Override
  public Writable createValue() {
    return new DefaultHCatRecord(fields.size());
  }

  @Override
  protected void deliver(int rows, Writable value) throws IOException {
    List<?> values = row.get();
    try {
      for (int i = 0; i < fields.size(); i++) {
        ObjectInspector inspector = fields.get(i).getFieldObjectInspector();
        // The copy matters for dates and times, which the inspectors would return to be reused.
        ((HCatRecord) value)
            .set(
                i,
                HCatRecordSerDe.serializeField(
                    ObjectInspectorUtils.copyToStandardObject(values.get(i), inspector),
                    inspector));
      }
    } catch (SerDeException e) {
      throw new IOException(e);
    }
  }
}
