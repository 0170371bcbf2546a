package dev.forager.paimon.internal;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.disk.IOManager;
import org.apache.paimon.fs.FileIO;
import org.apache.paimon.fs.Path;
import org.apache.paimon.options.MemorySize;
import org.apache.paimon.options.Options;
import org.apache.paimon.table.CatalogEnvironment;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.FileStoreTableFactory;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.table.sink.TableWriteImpl;
import org.apache.paimon.utils.Pair;

/** One writer of Paimon's, with room to spill. */
final class SpillingWriter implements Closeable {
  private final IOManager spills = IOManager.create(System.getProperty("java.io.tmpdir"));
  private final TableWriteImpl<?> write;

  SpillingWriter(FileStoreTable table, String user, boolean overwrites) {
    write = table.newWrite(user).withIgnorePreviousFiles(overwrites).withIOManager(spills);
  }

  /** The table as its writers see it: all files go under the folder, and buffers suit the heap. */
  static FileStoreTable of(
      FileStoreTable table, FileIO files, Path folder, Map<String, String> more) {
    Options options = new Options(more);
    options.set(
        CoreOptions.DATA_FILE_EXTERNAL_PATHS_STRATEGY, CoreOptions.ExternalPathStrategy.NONE);
    // Where readers skip new files, each commit has to compact them.
    options.set(CoreOptions.LOOKUP_COMPACT, CoreOptions.LookupCompactMode.RADICAL);
    // A compaction that passed over a file would drop its rows for good.
    options.set(CoreOptions.SCAN_IGNORE_CORRUPT_FILE, false);
    options.set(CoreOptions.SCAN_IGNORE_LOST_FILE, false);
    options.set(
        CoreOptions.WRITE_BUFFER_SIZE,
        MemorySize.ofBytes(
            Math.min(table.coreOptions().writeBufferSize(), Runtime.getRuntime().maxMemory() / 8)));
    return FileStoreTableFactory.createWithoutFallbackBranch(
        files, folder, table.schema(), options, CatalogEnvironment.empty());
  }

  /** The row's partition, which the next call overwrites, and its bucket. */
  Pair<BinaryRow, Integer> placeOf(InternalRow row, OptionalInt bucket) {
    return Pair.of(write.getPartition(row), bucket.orElseGet(() -> write.getBucket(row)));
  }

  void write(InternalRow row, OptionalInt bucket) throws IOException {
    try {
      if (bucket.isPresent()) {
        write.write(row, bucket.getAsInt());
      } else {
        write.write(row);
      }
    } catch (Exception e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  List<CommitMessage> finish() throws IOException {
    try {
      return write.prepareCommit();
    } catch (Exception e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      org.apache.paimon.utils.IOUtils.closeAll(write, spills);
    } catch (Exception e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
