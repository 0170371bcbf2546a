package dev.forager.lake.internal.handler;

import java.util.List;

/** A partition's values as text, with the size of its files. */
public final class StoredPartition {
  final List<String> values;
  final long rows;
  final long bytes;

  public StoredPartition(List<String> values, long rows, long bytes) {
    this.values = values;
    this.rows = rows;
    this.bytes = bytes;
  }

  public StoredPartition plus(StoredPartition more) {
    return new StoredPartition(values, rows + more.rows, bytes + more.bytes);
  }
}
