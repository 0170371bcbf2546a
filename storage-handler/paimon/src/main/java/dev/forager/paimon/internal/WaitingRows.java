package dev.forager.paimon.internal;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.OptionalInt;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.data.serializer.InternalRowSerializer;
import org.apache.paimon.io.DataInputViewStreamWrapper;
import org.apache.paimon.io.DataOutputViewStreamWrapper;
import org.apache.paimon.types.RowType;
import org.apache.paimon.utils.IOUtils;

/** Rows in a temporary file, in their order, until their round of {@link WriterInRounds}. */
final class WaitingRows implements Closeable {
  private static final int NO_BUCKET = -1;

  private final Path file;
  private final InternalRowSerializer serializer;
  private final DataOutputViewStreamWrapper out;
  private long count;

  WaitingRows(RowType type) throws IOException {
    // The JDK's default folder ignores the embedded server's change of this property.
    file =
        Files.createTempFile(Paths.get(System.getProperty("java.io.tmpdir")), "paimon-rows", null);
    serializer = new InternalRowSerializer(type);
    out = new DataOutputViewStreamWrapper(new BufferedOutputStream(Files.newOutputStream(file)));
  }

  void add(InternalRow row, OptionalInt bucket) throws IOException {
    out.writeInt(bucket.orElse(NO_BUCKET));
    serializer.serialize(row, out);
    count++;
  }

  void drainInto(WriterInRounds writer) throws IOException {
    out.close();
    try (DataInputViewStreamWrapper in =
        new DataInputViewStreamWrapper(new BufferedInputStream(Files.newInputStream(file)))) {
      for (; count > 0; count--) {
        int bucket = in.readInt();
        writer.write(
            serializer.deserialize(in),
            bucket == NO_BUCKET ? OptionalInt.empty() : OptionalInt.of(bucket));
      }
    }
    close();
  }

  @Override
  public void close() throws IOException {
    IOUtils.closeQuietly(out);
    Files.deleteIfExists(file);
  }
}
