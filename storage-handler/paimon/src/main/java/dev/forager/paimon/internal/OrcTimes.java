package dev.forager.paimon.internal;

import org.apache.paimon.CoreOptions;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.options.Options;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeRoot;
import org.apache.paimon.utils.DateTimeUtils;

/** The times that Paimon's ORC files would give back changed. */
final class OrcTimes {
  private final boolean orc;
  private final boolean storesInstantsAsLocal;

  OrcTimes(TableSchema schema) {
    orc = writesOrc(schema);
    storesInstantsAsLocal =
        Options.fromMap(schema.options())
            .get(org.apache.paimon.format.OrcOptions.ORC_TIMESTAMP_LTZ_LEGACY_TYPE);
  }

  static boolean writesOrc(TableSchema schema) {
    CoreOptions options = new CoreOptions(schema.options());
    return options.fileFormatString().equals("orc")
        || options.fileFormatPerLevel().containsValue("orc");
  }

  /**
   * ORC has no form for the second before 1970. And by default Paimon stores a zoned time by its
   * wall clock in the JVM's zone, which skips some hours.
   */
  boolean wouldChange(Timestamp time, DataType type) {
    if (!orc) {
      return false;
    }
    long stored = time.getMillisecond();
    if (storesInstantsAsLocal && type.is(DataTypeRoot.TIMESTAMP_WITH_LOCAL_TIME_ZONE)) {
      stored = time.toSQLTimestamp().getTime();
      if (!DateTimeUtils.toInternal(stored, time.getNanoOfMillisecond()).equals(time)) {
        return true;
      }
    }
    return stored < 0 && stored > -1000;
  }
}
