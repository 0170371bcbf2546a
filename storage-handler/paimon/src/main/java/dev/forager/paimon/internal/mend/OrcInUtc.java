package dev.forager.paimon.internal.mend;

import net.bytebuddy.asm.Advice;
import org.apache.paimon.data.DataGetters;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.shade.org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.paimon.shade.org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.paimon.shade.org.apache.orc.OrcFile;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.TimestampType;

/**
 * Paimon takes ORC's wall-clock times through the JVM's zone, which moves those that the zone skips
 * or that predate its rules. ORC records the writer's zone, so files in UTC suit every reader.
 */
final class OrcInUtc {
  private OrcInUtc() {}

  static final class Opening {
    private Opening() {}

    @Advice.OnMethodExit
    static void useUtc(@Advice.Return Object options) {
      if (options instanceof OrcFile.ReaderOptions) {
        ((OrcFile.ReaderOptions) options).useUTCTimestamp(true);
      } else {
        ((OrcFile.WriterOptions) options).useUTCTimestamp(true);
      }
    }
  }

  static final class Reading {
    private Reading() {}

    /** By its end, the method has turned its argument into an index of the vector. */
    @Advice.OnMethodExit(backupArguments = false)
    static void takeAsIs(
        @Advice.Argument(0) int index,
        @Advice.FieldValue("vector") TimestampColumnVector vector,
        @Advice.FieldValue("dataType") DataType type,
        @Advice.Return(readOnly = false) Timestamp time) {
      if (type instanceof TimestampType) {
        time = Timestamp.fromEpochMillis(vector.time[index], time.getNanoOfMillisecond());
      }
    }
  }

  static final class Writing {
    private Writing() {}

    @Advice.OnMethodExit
    static void putAsIs(
        @Advice.Argument(0) TimestampType type,
        @Advice.Argument(1) int row,
        @Advice.Argument(2) ColumnVector vector,
        @Advice.Argument(3) DataGetters source,
        @Advice.Argument(4) int index) {
      ((TimestampColumnVector) vector).time[row] =
          source.getTimestamp(index, type.getPrecision()).getMillisecond();
    }
  }
}
