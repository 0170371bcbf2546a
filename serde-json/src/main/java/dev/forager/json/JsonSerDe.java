package dev.forager.json;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.hive.BucketedTableRefusal;
import dev.forager.common.internal.hive.DecodedRow;
import dev.forager.common.internal.hive.PortableSerDe;
import dev.forager.common.internal.hive.SkippedLines;
import dev.forager.json.internal.badrow.QuerySettings;
import dev.forager.json.internal.bytes.ByteBuilder;
import dev.forager.json.internal.encode.UnwritableException;
import dev.forager.json.internal.hive.HiveSettings;
import dev.forager.json.internal.hive.HiveTable;
import dev.forager.json.internal.hive.PrestoRecordReader;
import dev.forager.json.internal.hive.RowEncoder;
import dev.forager.json.internal.hive.WritableRow;
import dev.forager.json.internal.read.LineDecoder;
import dev.forager.output.NamedTextOutputFormat;
import dev.forager.output.internal.OutputOptions;
import java.io.IOException;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/**
 * The SerDe of JSON tables. {@link JsonInputFormat} hands it rows that are decoded already; under
 * another InputFormat it decodes each line itself, and cannot drop or add rows.
 */
public class JsonSerDe extends PortableSerDe {
  private final Text line = new Text();

  private HiveTable table;
  private StructObjectInspector inspector;
  private QuerySettings settings;
  private boolean needsOwnOutputFormat;
  private BucketedTableRefusal refusal;

  private LineDecoder lines;
  private WritableRow decodedLine;
  private ObjectInspector encodedInspector;
  private RowEncoder encoder;

  @Override
  protected void open(Configuration job, Properties tableProperties, Properties partitionProperties)
      throws SerDeException {
    try {
      table = new HiveTable(HiveTable.propertiesOf(tableProperties, partitionProperties));
      needsOwnOutputFormat = new OutputOptions(table.properties(), Optional.empty()).shapesFiles();
    } catch (InvalidTableException e) {
      if (!BucketedTableRefusal.isNeededFor(tableProperties)) {
        throw new SerDeException(e.getMessage());
      }
      refusal = new BucketedTableRefusal(e.getMessage());
      return;
    }
    Configuration session = job == null ? new Configuration(false) : job;
    inspector = table.inspector(HiveConf.getVar(session, HiveConf.ConfVars.HIVE_LOCAL_TIME_ZONE));
    settings = HiveSettings.of(session);
    lines = null;
    encodedInspector = null;
    HiveTable.FETCHED.remember(job, table);
    PrestoRecordReader.supply(table);

    if (JsonInputFormat.class.getName().equals(tableProperties.getProperty("file.inputformat"))) {
      SkippedLines.hideFromHive(tableProperties);
    }
  }

  @Override
  public ObjectInspector getObjectInspector() {
    if (refusal != null) {
      throw refusal;
    }
    return inspector;
  }

  @Override
  public Object deserialize(Writable record) throws SerDeException {
    if (record instanceof DecodedRow) {
      return ((DecodedRow) record).fields();
    }
    if (!(record instanceof BinaryComparable)) {
      throw new SerDeException(
          "Expected a line of text, but the table's InputFormat gave "
              + record.getClass().getName());
    }
    if (lines == null) {
      lines = new LineDecoder(table.json(), settings);
      decodedLine = new WritableRow(table, lines::column);
    }
    try {
      lines.decode(((BinaryComparable) record).getBytes(), ((BinaryComparable) record).getLength());
    } catch (IOException e) {
      throw new SerDeException(e.getMessage());
    }
    return decodedLine.get();
  }

  @Override
  public Writable serialize(Object row, ObjectInspector rowInspector) throws SerDeException {
    try {
      if (!rowInspector.equals(encodedInspector)) {
        checkOutputFormat();
        encoder = new RowEncoder(table, (StructObjectInspector) rowInspector);
        encodedInspector = rowInspector;
      }
      ByteBuilder text = encoder.encode(row);
      line.set(text.bytes(), 0, text.length());
      return line;
    } catch (UnwritableException e) {
      throw new SerDeException(e.getMessage());
    }
  }

  private void checkOutputFormat() throws SerDeException {
    if (needsOwnOutputFormat
        && table
            .properties()
            .text("file.outputformat")
            .orElse("")
            .startsWith("org.apache.hadoop.")) {
      throw new SerDeException(
          "The table's naming, compression, header, footer or charset properties need the OutputFormat "
              + NamedTextOutputFormat.class.getName()
              + ": use STORED AS FORAGER_JSON");
    }
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return Text.class;
  }
}
