package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/**
 * Random statements, after each of which Forager and the format's own library have the model's
 * rows.
 */
public class RowModelCheck {
  private static final long SEED = Long.getLong("forager.histories.seed", 20);
  private static final int STATEMENTS = 16;

  @Rule public final Hive hive = new Hive(Server.DIALECT);

  @Test
  public void iceberg() throws Exception {
    WritableLake.ICEBERG.createKeyed(hive, "t", "v INT");
    follow(WritableLake.ICEBERG, SEED);
  }

  @Test
  public void icebergWithATransform() throws Exception {
    hive.create(
        "t",
        "(id INT, v INT, part STRING) PARTITIONED BY SPEC (part, bucket(2, id))"
            + Iceberg.STORED_BY);
    follow(WritableLake.ICEBERG, SEED + 1);
  }

  @Test
  public void paimonWithDynamicBuckets() throws Exception {
    WritableLake.PAIMON.createKeyed(hive, "t", "v INT");
    follow(WritableLake.PAIMON, SEED);
  }

  @Test
  public void paimonWithDeletionVectors() throws Exception {
    WritableLake.PAIMON.createKeyed(
        hive, "t", "v INT", "bucket", "2", "deletion-vectors.enabled", "true");
    follow(WritableLake.PAIMON, SEED + 1);
  }

  private void follow(WritableLake format, long seed) throws Exception {
    RowModel model = new RowModel(seed);
    List<String> history = new ArrayList<>();
    for (int step = 0; step < STATEMENTS; step++) {
      history.add(model.nextStatement());
      hive.use(step % 3 == 2 ? Engine.TEZ_ROWS : Engine.TEZ);
      hive.run(history.get(step));
      hive.use(Engine.FETCH);
      assertThat(hive.rows("SELECT * FROM t"))
          .as("after %s", String.join(";\n", history))
          .containsExactlyInAnyOrderElementsOf(model.rows())
          .containsExactlyInAnyOrderElementsOf(format.rows(hive, "t"));
    }
  }
}
