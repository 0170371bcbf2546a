package dev.forager.json;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.common.internal.rows.EngineValues;
import dev.forager.common.internal.rows.HiveWritables;
import dev.forager.common.internal.serde.PortableSerDe;
import dev.forager.common.internal.serde.SkippedLines;
import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.json.internal.encode.RowEncoder;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.hive.HiveJsonTable;
import dev.forager.json.internal.hive.HiveSettings;
import dev.forager.json.internal.hive.JobLog;
import dev.forager.json.internal.hive.WriteWarnings;
import dev.forager.json.internal.read.LineDecoder;
import dev.forager.json.internal.spark.SparkDriver;
import dev.forager.json.internal.spark.SparkTable;
import dev.forager.output.NamedTextOutputFormat;
import dev.forager.output.internal.OutputOptions;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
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

  private HiveJsonTable table;

  private QuerySettings settings;
  private boolean needsOwnOutputFormat;

  private JobLog log;
  private LineDecoder lines;
  private IntFunction<List<?>> decodedLine;
  private ObjectInspector encodedInspector;
  private RowEncoder encoder;
  private Optional<SparkTable> inSpark;

  @Override
  protected DeclaredColumns open(
      Configuration session, Properties tableProperties, Properties partitionProperties) {
    table = HiveJsonTable.of(tableProperties, partitionProperties);
    OutputOptions output = new OutputOptions(table.properties(), Optional.empty());
    WriteWarnings.give(session, table.properties(), output);
    needsOwnOutputFormat = output.shapesFiles();
    settings = HiveSettings.of(session);
    log = JobLog.ofFetch(session);
    lines = null;
    encodedInspector = null;
    inSpark = Optional.empty();
    if (HiveVersion.SPARK.isRunning()) {
      SparkDriver.informTasks(session);
      log = SparkDriver.logOfTask(session);
      inSpark = Optional.of(new SparkTable(table, tableProperties, session));
    }
    if (JsonInputFormat.class.getName().equals(tableProperties.getProperty("file.inputformat"))) {
      SkippedLines.hideFromHive(tableProperties);
    }
    return table.columns();
  }

  @Override
  protected StructObjectInspector inspector(DeclaredColumns columns, Configuration session) {
    return inSpark.map(SparkTable::inspector).orElseGet(() -> super.inspector(columns, session));
  }

  @Override
  public Object deserialize(Writable record) throws SerDeException {
    if (record instanceof CarriedRow) {
      return ((CarriedRow) record).row();
    }
    if (!(record instanceof BinaryComparable)) {
      throw new SerDeException(
          "Expected a line of text, but the table's InputFormat gave "
              + record.getClass().getName());
    }
    if (lines == null) {
      lines = table.json().lineDecoder(settings);
      decodedLine =
          new HiveWritables(inSpark.map(SparkTable::values).orElseGet(EngineValues::standard))
              .ofFields(lines.batch().columns());
    }
    try {
      lines.decode(((BinaryComparable) record).getBytes(), ((BinaryComparable) record).getLength());
    } catch (IOException e) {
      throw new SerDeException(e.getMessage());
    }
    lines.takeFirstCuts().ifPresent(log::cut);
    return decodedLine.apply(0);
  }

  @Override
  public Writable serialize(Object row, ObjectInspector rowInspector) throws SerDeException {
    try {
      if (!rowInspector.equals(encodedInspector)) {
        checkOutputFormat();
        encoder =
            inSpark
                .map(spark -> spark.encoder(rowInspector))
                .orElseGet(() -> table.encoder(rowInspector));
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
