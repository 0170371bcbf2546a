package dev.forager.cli.internal.infer;

import dev.forager.cli.internal.files.DataFile;
import dev.forager.common.internal.TableProperties;
import dev.forager.json.internal.badrow.ReadLog;
import dev.forager.json.internal.read.SplitReader;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The first records of files that are spread evenly over a table's. */
final class Sample {
  private static final int FILES = 100;
  private static final long BYTES = 32 << 20;

  /** Takes a record's text. */
  interface Records {
    void accept(String record) throws IOException;
  }

  private final List<DataFile> files;
  private final long bytesOfEach;

  Sample(List<DataFile> all) {
    List<DataFile> filled = all.stream().filter(file -> file.bytes() > 0).toList();
    int count = Math.min(FILES, filled.size());
    files =
        IntStream.range(0, count)
            .mapToObj(
                i -> filled.get((int) ((long) i * (filled.size() - 1) / Math.max(1, count - 1))))
            .toList();
    bytesOfEach = BYTES / Math.max(1, count);
  }

  List<DataFile> files() {
    return files;
  }

  Shape shape(Map<String, String> properties, ReadLog log) throws IOException {
    Shape shape = new Shape();
    read(new JsonTable(List.of(), new TableProperties(properties)), log, shape::add);
    return shape;
  }

  void read(JsonTable table, ReadLog log, Records records) throws IOException {
    for (DataFile file : files) {
      try (SplitReader reader = file.open(table, 1, log)) {
        while (reader.position() < bytesOfEach && reader.read() > 0) {
          records.accept(reader.textOfLastRow());
        }
      }
    }
  }
}
