package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.read.JsonScan;
import dev.forager.json.internal.read.SplitReader;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The first records of files that are spread evenly over a table's. */
final class FileSample {
  private static final int FILES = 100;
  private static final long BYTES = 32 << 20;

  /** Takes a record's text. */
  interface Records {
    void accept(String record) throws IOException;
  }

  private final List<FileRange> files;
  private final long bytesOfEach;

  FileSample(List<FileRange> all) {
    int count = Math.min(FILES, all.size());
    files =
        IntStream.range(0, count)
            .mapToObj(i -> all.get((int) ((long) i * (all.size() - 1) / Math.max(1, count - 1))))
            .collect(toList());
    bytesOfEach = BYTES / Math.max(1, count);
  }

  List<FileRange> files() {
    return files;
  }

  /** A table that finds records and reads nothing of them. */
  static JsonTable withoutColumns(Map<String, String> properties) {
    return new JsonTable(
        ColumnType.struct(Collections.emptyList()), new TableProperties(properties));
  }

  void read(JsonTable table, ReadLog log, Records records) throws IOException {
    for (FileRange file : files) {
      try (SplitReader reader =
          new JsonScan(table, Projection.ALL, Filter.ALL_ROWS, QuerySettings.NONE_SET)
              .open(file, 1, log)) {
        while (reader.position() < bytesOfEach && reader.read() > 0) {
          records.accept(reader.textOfLastRow());
        }
      }
    }
  }
}
