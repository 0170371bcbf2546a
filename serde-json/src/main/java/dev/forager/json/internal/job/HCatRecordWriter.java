package dev.forager.json.internal.job;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.json.internal.encode.RowEncoder;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.hive.HiveJsonTable;
import dev.forager.output.internal.JobOutput;
import dev.forager.output.internal.LineWriter;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hive.hcatalog.data.HCatRecord;

/** Writes a MapReduce task's records as one JSON file. */
public final class HCatRecordWriter implements Closeable {
  private final int columns;
  private final RowEncoder encoder;
  private final LineWriter lines;

  /** Opens the file in the folder of {@code proposed}, whose name stands for the task. */
  public HCatRecordWriter(Configuration job, Path proposed) throws IOException {
    HiveJsonTable table = output(job);
    columns = table.json().row().fields().size();
    encoder = table.encoder(table.columns().javaInspector());
    lines = JobOutput.open(table.properties(), job, proposed);
  }

  /** Refuses a job whose output properties are bad. */
  public static void check(Configuration job) throws IOException {
    JobOutput.check(output(job).properties(), job);
  }

  private static HiveJsonTable output(Configuration job) throws IOException {
    try {
      return JobTables.output(job);
    } catch (InvalidTableException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  public void write(HCatRecord record) throws IOException {
    if (record.size() != columns) {
      throw new IOException(
          "A record has " + record.size() + " fields, but the output has " + columns + " columns");
    }
    try {
      ByteBuilder line = encoder.encode(record.getAll());
      lines.write(line.bytes(), line.length());
    } catch (UnwritableException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
