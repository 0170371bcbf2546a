package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.stream.Stream;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.catalog.Identifier;
import org.apache.paimon.schema.TableSchema;

/** The branches that a read of a table takes rows from. */
final class ReadBranches {
  private ReadBranches() {}

  static List<String> readBy(TableSchema schema) {
    return Stream.concat(
            Stream.of(Identifier.DEFAULT_MAIN_BRANCH),
            Stream.of(
                    CoreOptions.BRANCH,
                    CoreOptions.SCAN_FALLBACK_BRANCH,
                    CoreOptions.SCAN_PRIMARY_BRANCH,
                    CoreOptions.SCAN_FALLBACK_SNAPSHOT_BRANCH,
                    CoreOptions.SCAN_FALLBACK_DELTA_BRANCH)
                .map(option -> schema.options().getOrDefault(option.key(), "")))
        .filter(name -> !name.trim().isEmpty())
        .distinct()
        .collect(toList());
  }
}
