package dev.forager.json.internal.job;

import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.hive.HiveJsonTable;
import dev.forager.json.internal.hive.HiveSettings;
import dev.forager.json.internal.hive.JsonRecordReader;
import dev.forager.json.internal.read.SplitReader;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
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
public final class HCatRecordReader extends JsonRecordReader {

  private final List<? extends StructField> fields;

  private HCatRecordReader(HiveJsonTable table, SplitReader reader) {
    super(reader, Optional.empty());
    fields = table.columns().inspector("UTC").getAllStructFieldRefs();
  }

  public static JsonRecordReader open(FileRange split, Configuration job, ReadLog log) {
    HiveJsonTable table = JobTables.input(job);
    return new HCatRecordReader(
        table, table.json().scan(Projection.ALL, HiveSettings.sharedBy(job)).open(split, 1, log));
  }

  @Override
  public Writable createValue() {
    return new DefaultHCatRecord(fields.size());
  }

  @Override
  protected void deliver(List<?> values, Writable value) throws IOException {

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
