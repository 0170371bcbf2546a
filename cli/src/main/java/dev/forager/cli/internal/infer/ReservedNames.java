package dev.forager.cli.internal.infer;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.hadoop.hive.ql.metadata.VirtualColumn;

/** The names that Hive has given away before a table's own columns get theirs. */
public final class ReservedNames {
  private ReservedNames() {}

  public static Set<String> beside(List<String> partitionColumns) {
    Set<String> reserved = new HashSet<>(partitionColumns);
    VirtualColumn.VIRTUAL_COLUMN_NAMES.forEach(name -> reserved.add(name.toLowerCase(Locale.ROOT)));
    return reserved;
  }
}
