package dev.forager.itests;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.AfterParam;
import org.junit.runners.Parameterized.BeforeParam;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/** Runs each test with Spark on each version of Hudi, one Spark at a time. */
@RunWith(Parameterized.class)
public abstract class WithSparkAndHudi {
  private static Spark spark;

  @Rule public final Hive hive = new Hive();
  @Parameter public String version;

  /**
   * Those that {@code hive-itests/engines/spark} fetches, which write table versions 6, 8 and 9.
   */
  @Parameters(name = "{0}")
  public static List<String> versions() {
    return List.of(System.getProperty("hudi.versions", "0.15.0,1.0.2,1.1.1").split(",", -1));
  }

  @BeforeParam
  public static void start(String version) throws IOException {
    spark = Spark.withHudi(version);
  }

  @AfterParam
  public static void stop() throws IOException {
    spark.close();
  }

  /** A table with the key id and the ordering field ts, unless its properties say otherwise. */
  SparkHudiTable table(String name, String type, String definition, String... properties)
      throws IOException {
    Map<String, String> all =
        new HashMap<>(
            Map.of(
                "type",
                type,
                "primaryKey",
                "id",
                "preCombineField",
                "ts",
                "hoodie.metadata.enable",
                "false"));
    for (int i = 0; i < properties.length; i += 2) {
      all.put(properties[i], properties[i + 1]);
    }
    all.values().removeIf(String::isEmpty);
    return new SparkHudiTable(spark, hive, name, definition, all);
  }

  boolean isAtLeast(String earliest) {
    return version.compareTo(earliest) >= 0;
  }

  static String[] payload(String name) {
    return new String[] {"payloadClass", Hudi.PAYLOADS + name};
  }
}
