package dev.forager.paimon.internal.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.time.LocalDateTime;
import java.time.temporal.JulianFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.paimon.data.GenericArray;
import org.apache.paimon.data.GenericMap;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.format.FileFormat;
import org.apache.paimon.format.FileFormatFactory.FormatContext;
import org.apache.paimon.format.FormatReaderContext;
import org.apache.paimon.format.FormatWriter;
import org.apache.paimon.format.parquet.ParquetFileFormat;
import org.apache.paimon.fs.Path;
import org.apache.paimon.fs.PositionOutputStream;
import org.apache.paimon.fs.local.LocalFileIO;
import org.apache.paimon.options.Options;
import org.apache.paimon.types.DataTypes;
import org.apache.paimon.types.RowType;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class Int96ParquetFormatTest {
  private static final LocalDateTime TIME = LocalDateTime.parse("1969-07-20T20:17:40.123456789");
  private static final LocalDateTime NESTED = LocalDateTime.parse("1500-03-01T00:00:00.000000001");
  private static final int ROWS = 3000;
  private static final RowType TYPE =
      RowType.of(
          DataTypes.TIMESTAMP(9),
          DataTypes.MAP(DataTypes.INT(), DataTypes.ARRAY(DataTypes.TIMESTAMP(9))));

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final FileFormat ours = FileFormat.fromIdentifier("parquet", new Options());
  private final FileFormat paimons =
      new ParquetFileFormat(new FormatContext(new Options(), 1024, 1024));

  private File write(FileFormat format) throws IOException {
    File file = folder.newFile();
    try (PositionOutputStream out =
            LocalFileIO.create().newOutputStream(new Path(file.toURI()), true);
        FormatWriter writer = format.createWriterFactory(TYPE).create(out, "uncompressed")) {
      GenericArray times = new GenericArray(new Timestamp[] {Timestamp.fromLocalDateTime(NESTED)});
      for (int i = 0; i < ROWS; i++) {
        writer.addElement(
            GenericRow.of(Timestamp.fromLocalDateTime(TIME), new GenericMap(Map.of(1, times))));
      }
    }
    return file;
  }

  private static String int96(LocalDateTime time) {
    return new String(
        ByteBuffer.allocate(12)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putLong(time.toLocalTime().toNanoOfDay())
            .putInt((int) time.getLong(JulianFields.JULIAN_DAY))
            .array(),
        ISO_8859_1);
  }

  @Test
  public void timesBefore1970AreStoredAsParquetDefines() throws IOException {
    assertThat(Files.readString(write(ours).toPath(), ISO_8859_1))
        .contains(int96(TIME), int96(NESTED));
  }

  @Test
  public void paimonStillNeedsTheCorrection() throws IOException {
    assertThat(Files.readString(write(paimons).toPath(), ISO_8859_1)).doesNotContain(int96(TIME));
  }

  @Test
  public void bothFormsAreReadFromADictionary() throws IOException {
    for (File file : List.of(write(ours), write(paimons))) {
      List<LocalDateTime> times = new ArrayList<>();
      ours.createReaderFactory(TYPE, TYPE, null)
          .createReader(
              new FormatReaderContext(
                  LocalFileIO.create(), new Path(file.toURI()), file.length(), null, null))
          .forEachRemaining(row -> times.add(row.getTimestamp(0, 9).toLocalDateTime()));
      assertThat(times).hasSize(ROWS).containsOnly(TIME);
    }
  }
}
