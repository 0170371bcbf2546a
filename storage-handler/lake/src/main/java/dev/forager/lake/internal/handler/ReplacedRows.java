package dev.forager.lake.internal.handler;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.fs.Path;

/** The stored rows that a statement replaces. */
public final class ReplacedRows {
  private final boolean overwrites;
  private final List<Map<String, String>> emptied;

  private final List<Path> deletions;
  private final Optional<RowChange> change;
  private final Optional<Long> versionRead;

  ReplacedRows(
      boolean overwrites,
      List<Map<String, String>> emptied,
      List<Path> deletions,
      Optional<RowChange> change,
      Optional<Long> versionRead) {
    this.deletions = deletions;
    this.change = change;
    this.versionRead = versionRead;
    this.overwrites = overwrites;
    this.emptied = emptied;
  }

  /** Of a TRUNCATE, whose values may be those of only some keys. */
  public static ReplacedRows allWith(Map<String, String> values) {
    return new ReplacedRows(
        true,
        Collections.singletonList(values),
        Collections.emptyList(),
        Optional.empty(),
        Optional.empty());
  }

  /** The folders in which tasks have listed the rows to delete. */
  public List<Path> deletions() {
    return deletions;
  }

  /** Empty for an INSERT. */
  public Optional<RowChange> change() {
    return change;
  }

  /**
   * The table's version before the statement ran, if it replaces rows by what it has read of them.
   */
  public Optional<Long> versionRead() {
    return versionRead;
  }

  /** Whether each partition that is written loses its old rows. */
  public boolean overwrites() {
    return overwrites;
  }

  /**
   * The partitions that an OVERWRITE names in full and writes no row to, as text by key. An
   * unpartitioned table is one partition, with no keys.
   */
  public List<Map<String, String>> emptied() {
    return emptied;
  }
}
