package dev.forager.trino.internal;

import static io.trino.plugin.hive.HiveErrorCode.HIVE_BAD_DATA;
import static io.trino.plugin.hive.HiveErrorCode.HIVE_CURSOR_ERROR;

import dev.forager.core.internal.column.Batch;
import dev.forager.json.internal.engine.BadRecordException;
import dev.forager.json.internal.engine.CutValues;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.engine.SkippedRows;
import dev.forager.json.internal.read.JsonScan;
import dev.forager.json.internal.read.SplitReader;
import io.airlift.log.Logger;
import io.trino.plugin.base.metrics.LongCount;
import io.trino.plugin.hive.HiveColumnHandle;
import io.trino.spi.PageBuilder;
import io.trino.spi.TrinoException;
import io.trino.spi.block.BlockBuilder;
import io.trino.spi.connector.ConnectorPageSource;
import io.trino.spi.connector.SourcePage;
import io.trino.spi.metrics.Metrics;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The rows of one split, a page for each batch that is decoded. */
final class JsonPageSource implements ConnectorPageSource, ReadLog {
  private static final Logger LOG = Logger.get("dev.forager.json");

  private final FileRange split;
  private final SplitReader reader;
  private final List<BlockAppenders.Appender> appenders;
  private final PageBuilder page;
  private boolean finished;
  private long readNanos;
  private long droppedRows;
  private long droppedBytes;
  private long cutValues;

  JsonPageSource(FileRange split, JsonScan scan, List<HiveColumnHandle> columns) {
    this.split = split;
    reader = scan.open(split, Batch.USUAL_CAPACITY, this);
    appenders =
        columns.stream()
            .map(
                column ->
                    BlockAppenders.of(
                        column.getType(), reader.batch().column(column.getBaseHiveColumnIndex())))
            .toList();
    page = new PageBuilder(columns.stream().map(HiveColumnHandle::getType).toList());
  }

  @Override
  public SourcePage getNextSourcePage() {
    int rows = read();
    if (rows == 0) {
      return null;
    }
    page.reset();
    for (int channel = 0; channel < appenders.size(); channel++) {
      BlockAppenders.Appender appender = appenders.get(channel);
      BlockBuilder block = page.getBlockBuilder(channel);
      for (int row = 0; row < rows; row++) {
        appender.append(block, row);
      }
    }
    page.declarePositions(rows);
    return SourcePage.create(page.build());
  }

  private int read() {
    long start = System.nanoTime();
    try {
      int rows = finished ? 0 : reader.read();
      if (rows == 0) {
        close();
      }
      return rows;
    } catch (IOException e) {
      throw new TrinoException(
          e instanceof BadRecordException ? HIVE_BAD_DATA : HIVE_CURSOR_ERROR, e.getMessage(), e);
    } finally {
      readNanos += System.nanoTime() - start;
    }
  }

  @Override
  public boolean isFinished() {
    return finished;
  }

  @Override
  public long getCompletedBytes() {
    return Math.clamp(reader.position(), split.start(), split.end()) - split.start();
  }

  @Override
  public long getReadTimeNanos() {
    return readNanos;
  }

  @Override
  @SuppressWarnings("deprecation") // Trino still asks the sources of its line formats.
  public long getMemoryUsage() {
    return reader.retainedBytes() + page.getRetainedSizeInBytes();
  }

  @Override
  public Metrics getMetrics() {
    return new Metrics(
        Map.of(
            "BAD_ROWS_SKIPPED",
            new LongCount(droppedRows),
            "BAD_BYTES_SKIPPED",
            new LongCount(droppedBytes),
            "VALUES_CUT",
            new LongCount(cutValues)));
  }

  @Override
  public void skipped(SkippedRows skipped) {
    droppedRows += skipped.count();
    droppedBytes += skipped.bytes();
    warn(skipped.toString());
  }

  @Override
  public void cut(CutValues values) {
    cutValues += values.count();
    warn(values.toString());
  }

  @Override
  public void warn(String message) {
    LOG.warn("Forager: %s", message);
  }

  @Override
  public void close() throws IOException {
    if (!finished) {
      finished = true;
      reader.close();
    }
  }
}
