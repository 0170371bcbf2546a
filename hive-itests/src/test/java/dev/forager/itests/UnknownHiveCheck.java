package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.junit.Test;

/** Hive 2.3 without Spark, which must not be taken for Spark's Hive or for Presto's. */
public class UnknownHiveCheck {
  @Test
  public void theSerDeRefusesIt() throws Exception {
    List<URL> jars = new ArrayList<>(List.of(SparkWithHive.JSON_JAR.toUri().toURL()));
    for (Path jar : Engines.classPath("hive-itests/engines/spark-3.5")) {
      if (!jar.getFileName().toString().startsWith("spark-")) {
        jars.add(jar.toUri().toURL());
      }
    }
    try (URLClassLoader hive =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Class<?> serde = hive.loadClass("dev.forager.json.JsonSerDe");
      Class<?> configuration = hive.loadClass("org.apache.hadoop.conf.Configuration");
      assertThatThrownBy(
              () ->
                  serde
                      .getMethod("initialize", configuration, Properties.class)
                      .invoke(serde.getConstructor().newInstance(), null, new Properties()))
          .cause()
          .hasMessageContaining("Forager does not know this version of Hive");
    }
  }
}
