package dev.forager.common.internal.hive;

import org.apache.hadoop.hive.serde2.AbstractSerDe;

/** The Hive that has loaded this jar, told by the classes that each version brought. */
public enum HiveVersion {
  /** Only as PrestoDB bundles it, without plans, and with the JDK's dates and times. */
  V3_0,
  V3_1,
  V4;

  public static final HiveVersion CURRENT =
      has("org.apache.hadoop.hive.ql.ddl.DDLWork")
          ? V4
          : has("org.apache.hadoop.hive.serde2.io.DateWritableV2") ? V3_1 : V3_0;

  private static boolean has(String className) {
    return AbstractSerDe.class.getResource("/" + className.replace('.', '/') + ".class") != null;
  }

  public boolean isRunning() {
    return this == CURRENT;
  }
}
