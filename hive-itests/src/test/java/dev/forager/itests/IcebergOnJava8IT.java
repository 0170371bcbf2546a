package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** The older of the jar's two Icebergs, beside Hive 3.1's own ORC and Avro. */
@Category(OnlyOnHive3.class)
public class IcebergOnJava8IT {
  @Rule public final Hive hive = new Hive();

  @Test
  public void orcAndAvroAreReadOnEveryEngine() throws Exception {
    IcebergSamples.point(hive, "deletes", "");

    hive.expectEverywhere(
        "SELECT format, id, s FROM t WHERE id BETWEEN 1500 AND 1510",
        IcebergSamples.inEachFormat("1508|{'y':1508}"));
  }

  @Test
  public void formatVersion3NeedsANewerJvm() {
    assertThatThrownBy(() -> IcebergSamples.point(hive, "defaults", ""))
        .hasMessageContainingAll(
            "format version 3, which needs a newer JVM: run Hive on Java 17 or later",
            "bundled Iceberg 1.6.1");
  }
}
