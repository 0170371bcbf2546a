package dev.forager.core.internal.bytes;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Finds the fastest way to move a word in and out of a byte array. This jar also runs on Java 8,
 * which lacks the views that compile to a single instruction.
 */
final class ByteWordAccess {
  private ByteWordAccess() {}

  static MethodHandle reader() {
    return find("GET", "get", MethodType.methodType(long.class, byte[].class, int.class));
  }

  static MethodHandle writer() {
    return find(
        "SET", "set", MethodType.methodType(void.class, byte[].class, int.class, long.class));
  }

  private static MethodHandle find(String mode, String fallback, MethodType type) {
    try {
      return view(mode);
    } catch (ReflectiveOperationException noViews) {
      try {
        return MethodHandles.lookup().findStatic(ByteWordAccess.class, fallback, type);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(e.getMessage(), e);
      }
    }
  }

  private static MethodHandle view(String mode) throws ReflectiveOperationException {
    Class<?> accessMode = Class.forName("java.lang.invoke.VarHandle$AccessMode");
    return (MethodHandle)
        Class.forName("java.lang.invoke.VarHandle")
            .getMethod("toMethodHandle", accessMode)
            .invoke(
                MethodHandles.class
                    .getMethod("byteArrayViewVarHandle", Class.class, ByteOrder.class)
                    .invoke(null, long[].class, ByteOrder.LITTLE_ENDIAN),
                accessMode.getField(mode).get(null));
  }

  static long get(byte[] bytes, int index) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getLong(index);
  }

  static void set(byte[] bytes, int index, long word) {
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putLong(index, word);
  }
}
