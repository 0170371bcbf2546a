package dev.forager.paimon.internal.mend;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import net.bytebuddy.asm.Advice;
import org.apache.paimon.shade.org.apache.parquet.io.api.Binary;

/**
 * Before 1970 Paimon writes Parquet's nanosecond timestamps with a negative time of day, which its
 * own reader rejects unless it is a whole millisecond.
 */
final class Int96 {
  private static final long NANOS_PER_DAY = 86_400_000_000_000L;

  private Int96() {}

  static final class Reading {
    private Reading() {}

    @Advice.OnMethodEnter
    static void borrowADay(
        @Advice.Argument(value = 1, readOnly = false) long nanosOfDay,
        @Advice.Argument(value = 2, readOnly = false) int julianDay) {
      if (nanosOfDay < 0) {
        nanosOfDay += NANOS_PER_DAY;
        julianDay--;
      }
    }
  }

  static final class Writing {
    private Writing() {}

    @Advice.OnMethodExit
    static void borrowADay(@Advice.Return(readOnly = false) Binary written) {
      ByteBuffer bytes = ByteBuffer.wrap(written.getBytes()).order(ByteOrder.LITTLE_ENDIAN);
      if (bytes.getLong(0) < 0) {
        bytes
            .putLong(0, bytes.getLong(0) + NANOS_PER_DAY)
            .putInt(Long.BYTES, bytes.getInt(Long.BYTES) - 1);
        written = Binary.fromConstantByteArray(bytes.array());
      }
    }
  }
}
