package dev.forager.paimon.internal;

import java.util.HashMap;
import java.util.Map;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.options.Options;
import org.apache.paimon.schema.TableSchema;

/** What a read changes of a table's options, so that it gives all rows and writes nothing. */
final class PaimonReadOptions {
  private PaimonReadOptions() {}

  /** A null value removes an option. */
  static Options overriding(TableSchema schema) {
    Map<String, String> changes = new HashMap<>();
    changes.put(CoreOptions.SCAN_IGNORE_CORRUPT_FILE.key(), "false");
    changes.put(CoreOptions.SCAN_IGNORE_LOST_FILE.key(), "false");
    changes.put(CoreOptions.SCAN_FALLBACK_BRANCH_READ_FAIL_FAST.key(), "true");
    // By default, a search of such an index leaves out the rows that came after it was built.
    changes.put(CoreOptions.GLOBAL_INDEX_ENABLED.key(), "false");
    // This would put one more column before each merged row.
    changes.put(CoreOptions.KEY_VALUE_SEQUENCE_NUMBER_ENABLED.key(), "false");
    changes.put(CoreOptions.SCAN_PLAN_AUTO_TAG_FOR_READ_TIME_RETAINED.key(), null);
    // Only writers use these, and Paimon now rejects values that it used to store.
    for (String name : schema.options().keySet()) {
      if (name.startsWith(CoreOptions.FILE_INDEX + ".")
          && !name.equals(CoreOptions.FILE_INDEX_READ_ENABLED.key())) {
        changes.put(name, null);
      }
    }
    changes.putAll(withoutNeedlessCompaction(schema));
    return Options.fromMap(changes);
  }

  /** Earlier releases allowed periodic full compaction beside a lookup changelog. */
  static Map<String, String> withoutNeedlessCompaction(TableSchema schema) {
    Map<String, String> changes = new HashMap<>();
    if (new CoreOptions(schema.options()).changelogProducer()
        == CoreOptions.ChangelogProducer.LOOKUP) {
      changes.put(CoreOptions.FULL_COMPACTION_DELTA_COMMITS.key(), null);
    }
    return changes;
  }
}
