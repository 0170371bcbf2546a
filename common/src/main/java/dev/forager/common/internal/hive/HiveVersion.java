package dev.forager.common.internal.hive;

import dev.forager.core.internal.InvalidTableException;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.AbstractSerDe;

/** The Hive that has loaded this jar, told by the classes that Forager needs of each. */
public enum HiveVersion {
  V4("org.apache.hadoop.hive.ql.ddl.DDLWork", "org.apache.hadoop.hive.serde2.io.DateWritableV2"),
  V3_1("org.apache.hadoop.hive.ql.plan.DDLWork", "org.apache.hadoop.hive.serde2.io.DateWritableV2"),
  /** The Hive 3.0 in PrestoDB: without plans, and with the JDK's dates and times. */
  PRESTO(
      "org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable",
      "com.facebook.presto.hive.$internal.org.apache.commons.lang.StringUtils"),
  /** The Hive 2.3 in Spark 3 and 4, which lends Spark little more than its SerDes' interfaces. */
  SPARK(
      "org.apache.hadoop.hive.common.type.FastHiveDecimal",
      "org.apache.spark.sql.hive.HadoopTableReader",
      "org.apache.spark.sql.hive.execution.HiveTempPath"),
  UNKNOWN;

  public static final HiveVersion CURRENT =
      Stream.of(values()).filter(version -> version.isPresent).findFirst().orElse(UNKNOWN);

  private final boolean isPresent;

  HiveVersion(String... needed) {
    isPresent = Stream.of(needed).allMatch(HiveVersion::canLoad);
  }

  /**
   * Presto and Spark share classes between class loaders, but not the files that they come from.
   */
  private static boolean canLoad(String className) {
    try {
      Class.forName(className, false, AbstractSerDe.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException | NoClassDefFoundError absent) {
      return false;
    }
  }

  public static void checkKnown() {
    if (UNKNOWN.isRunning()) {
      throw new InvalidTableException(
          "Forager does not know this version of Hive. It runs on Hive 3.1 and 4, and in PrestoDB, Spark 3.5 and Spark 4");
    }
  }

  public boolean isRunning() {
    return this == CURRENT;
  }
}
