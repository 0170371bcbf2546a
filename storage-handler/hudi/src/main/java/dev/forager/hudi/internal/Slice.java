package dev.forager.hudi.internal;

import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.storage.HoodieStorage;
import org.apache.hudi.storage.hadoop.HoodieHadoopStorage;

/** A split's content: a range of a base file, or a whole one with its logs, or logs alone. */
public final class Slice implements Serializable {
  private static final long serialVersionUID = 1L;

  private final String baseFile;
  private final long start;
  private final long length;
  private final Logs logs;

  /** Takes null for a file group that has only logs. */
  Slice(String baseFile, long length) {
    this(baseFile, 0, length, null);
  }

  private Slice(String baseFile, long start, long length, Logs logs) {
    this.baseFile = baseFile;
    this.start = start;
    this.length = length;
    this.logs = logs;
  }

  static HoodieStorage storage(Path path, Configuration conf) throws IOException {
    return new HoodieHadoopStorage(path.getFileSystem(conf));
  }

  Slice with(Logs merged) {
    return new Slice(baseFile, start, length, merged);
  }

  long bytes() {
    return length + (logs == null ? 0 : logs.bytes);
  }

  List<Slice> split(long splitBytes) {
    List<Slice> parts = new ArrayList<>();
    if (logs != null) {
      parts.add(this);
      return parts;
    }

    for (long from = 0; from < length; from += Math.min(splitBytes, length)) {
      parts.add(new Slice(baseFile, from, Math.min(splitBytes, length - from), null));
    }
    return parts;
  }

  public Rows open(Scan scan, Batch batch, Configuration conf) throws IOException {
    Optional<BaseRows> base =
        baseFile == null
            ? Optional.empty()
            : Optional.of(new BaseRows(new Path(baseFile), start, length, scan, batch, conf));
    if (logs == null) {
      base.get().pushDown();
      return base.get();
    }
    return new MergedRows(base, logs, storage(new Path(logs.paths.get(0)), conf), scan, batch);
  }
}
