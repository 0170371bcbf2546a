package dev.forager.paimon.internal.format;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.paimon.format.FileFormat;
import org.apache.paimon.format.FileFormatFactory;
import org.apache.paimon.format.FormatReaderContext;
import org.apache.paimon.format.FormatReaderFactory;
import org.apache.paimon.format.avro.AvroFileFormat;
import org.apache.paimon.predicate.Predicate;
import org.apache.paimon.types.RowType;

/**
 * Takes the place of Paimon's factory for Avro, whose reader stops at a file's recorded size. A
 * manifest that was converted from another format may be longer.
 */
public final class ManifestFormats implements FileFormatFactory {
  public static final String OPTION = "manifest.format";

  private static final long BEYOND_ANY_END = Long.MAX_VALUE / 2;

  /** Empty for Avro. */
  public static Optional<String> earlierFormat(Map<String, String> options) {
    return Optional.ofNullable(options.get(OPTION))
        .map(format -> format.toLowerCase(Locale.ROOT))
        .filter(format -> !format.equals(AvroFileFormat.IDENTIFIER));
  }

  @Override
  public String identifier() {
    return AvroFileFormat.IDENTIFIER;
  }

  @Override
  public FileFormat create(FormatContext context) {
    if (!earlierFormat(context.options().toMap()).isPresent()) {
      return new AvroFileFormat(context);
    }
    return new AvroFileFormat(context) {
      @Override
      public FormatReaderFactory createReaderFactory(
          RowType stored, RowType projected, List<Predicate> filters) {
        FormatReaderFactory readers = super.createReaderFactory(stored, projected, filters);
        return file ->
            readers.createReader(
                new FormatReaderContext(
                    file.fileIO(),
                    file.filePath(),
                    BEYOND_ANY_END,
                    file.selection(),
                    file.readBatchSizer()));
      }
    };
  }
}
