package dev.forager.paimon.internal.format;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.format.FileFormat;
import org.apache.paimon.format.FileFormatFactory;
import org.apache.paimon.format.FileFormatFactory.FormatContext;
import org.apache.paimon.format.FormatReaderFactory;
import org.apache.paimon.format.FormatWriterFactory;
import org.apache.paimon.format.OrcOptions;
import org.apache.paimon.format.orc.OrcFileFormat;
import org.apache.paimon.format.orc.OrcTypeUtil;
import org.apache.paimon.format.orc.OrcWriterFactory;
import org.apache.paimon.format.orc.writer.RowDataVectorizer;
import org.apache.paimon.predicate.Predicate;
import org.apache.paimon.shade.org.apache.orc.OrcFile;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeChecks;
import org.apache.paimon.types.DataTypeRoot;
import org.apache.paimon.types.LocalZonedTimestampType;
import org.apache.paimon.types.RowType;
import org.apache.paimon.types.TimestampType;

/**
 * Paimon takes ORC's wall-clock times through the JVM's zone, which moves those that the zone skips
 * or that predate its rules. ORC records the writer's zone, so files in UTC suit every reader.
 */
public final class UtcOrcFormat extends OrcFileFormat {
  /** Takes the place of Paimon's own. */
  public static final class Factory implements FileFormatFactory {
    @Override
    public String identifier() {
      return IDENTIFIER;
    }

    @Override
    public FileFormat create(FormatContext context) {
      return new UtcOrcFormat(context);
    }
  }

  private final FormatContext context;

  private UtcOrcFormat(FormatContext context) {
    super(context);
    this.context = context;
  }

  @Override
  public FormatReaderFactory createReaderFactory(
      RowType stored, RowType projected, List<Predicate> filters) {
    if (!TimestampTypes.anyIn(projected, UtcOrcFormat::isWallClock)) {
      return super.createReaderFactory(stored, projected, filters);
    }
    RowType columns = (RowType) refineDataType(projected);
    Configuration conf = conf();
    return file ->
        UtcOrcReader.open(file, conf, columns, this::asConverted, filters, readBatchSize());
  }

  @Override
  public FormatWriterFactory createWriterFactory(RowType type) {
    if (!TimestampTypes.anyIn(type, UtcOrcFormat::isWallClock)) {
      return super.createWriterFactory(type);
    }
    RowType columns = (RowType) refineDataType(type);
    return new OrcWriterFactory(
        new RowDataVectorizer(
            OrcTypeUtil.convertToOrcSchema(columns), asConverted(columns).getFields(), false),
        orcProperties(),
        conf(),
        context.writeBatchSize(),
        context.writeBatchMemory(),
        false) {
      @Override
      protected OrcFile.WriterOptions getWriterOptions() {
        return super.getWriterOptions().useUTCTimestamp(true);
      }
    };
  }

  private Configuration conf() {
    Configuration conf = new Configuration(false);
    orcProperties().forEach((name, value) -> conf.set(name.toString(), value.toString()));
    return conf;
  }

  private static boolean isWallClock(DataType time) {
    return time.is(DataTypeRoot.TIMESTAMP_WITHOUT_TIME_ZONE);
  }

  /**
   * The types to tell Paimon's converters, which leave a zoned time as it is and take any other
   * through the JVM's zone. By default, Paimon's files hold zoned times that went that way.
   */
  private RowType asConverted(RowType columns) {
    boolean storesInstantsAsLocal = context.options().get(OrcOptions.ORC_TIMESTAMP_LTZ_LEGACY_TYPE);
    return TimestampTypes.replaceIn(
        columns,
        time ->
            !isWallClock(time) && storesInstantsAsLocal
                ? new TimestampType(time.isNullable(), DataTypeChecks.getPrecision(time))
                : new LocalZonedTimestampType(
                    time.isNullable(), DataTypeChecks.getPrecision(time)));
  }
}
