package dev.forager.json.internal.hive;

import dev.forager.common.internal.scan.HiveScan;
import dev.forager.json.internal.JsonFormat;
import java.util.Objects;
import java.util.Properties;

/** Spares a task of many small files the parsing of their table's definition for each. */
final class LastTable {
  private Properties table;
  private Properties partition;
  private JsonFormat parsed;

  synchronized JsonFormat of(HiveScan scan) {
    if (!scan.table().equals(table) || !Objects.equals(scan.partitionProperties(), partition)) {
      parsed = HiveJsonTable.of(scan.table(), scan.partitionProperties()).json();
      table = scan.table();
      partition = scan.partitionProperties();
    }
    return parsed;
  }
}
