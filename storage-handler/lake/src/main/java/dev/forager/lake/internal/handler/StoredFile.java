package dev.forager.lake.internal.handler;

/** A file of rows, or of deletions. */
public final class StoredFile {
  final String path;
  final boolean holdsRows;
  final String partition;
  final long records;
  final long bytes;

  /** The partition is named as its folder is, and is empty in a table without any. */
  public StoredFile(String path, boolean holdsRows, String partition, long records, long bytes) {
    this.path = path;
    this.holdsRows = holdsRows;
    this.partition = partition;
    this.records = records;
    this.bytes = bytes;
  }
}
