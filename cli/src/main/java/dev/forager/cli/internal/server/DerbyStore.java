package dev.forager.cli.internal.server;

import java.util.List;
import org.apache.hadoop.hive.metastore.ObjectStore;
import org.apache.hadoop.hive.metastore.api.InvalidObjectException;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Partition;

/**
 * Adds partitions a few at a time, since Derby overflows its stack on one INSERT of thousands of
 * rows. Hive's own {@code direct.sql.batch.size} will not do: with it, Hive 4.0.1 returns each
 * partition that is asked for by name once for every batch.
 */
public final class DerbyStore extends ObjectStore {
  private static final int PARTITIONS_AN_INSERT = 100;

  /** The caller's transaction holds all of them. */
  @Override
  public boolean addPartitions(String catalog, String database, String table, List<Partition> all)
      throws InvalidObjectException, MetaException {
    for (int from = 0; from < all.size(); from += PARTITIONS_AN_INSERT) {
      List<Partition> some = all.subList(from, Math.min(all.size(), from + PARTITIONS_AN_INSERT));
      if (!super.addPartitions(catalog, database, table, some)) {
        return false;
      }
    }
    return true;
  }
}
