package dev.forager.cli.internal.infer;

import java.util.List;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.ql.optimizer.ppr.PartitionExpressionForMetastore;

/**
 * Hive filters the partitions of a temporary table in JavaScript, and on a JDK without it finds
 * none, silently. If the filter cannot be put into words, Hive evaluates it on each partition's
 * name instead.
 */
public final class TemporaryPartitionFilters extends PartitionExpressionForMetastore {
  /**
   * A session's client of the metastore has a copy of the settings. A change of its timeout, which
   * an embedded one never uses, has Hive make it anew.
   */
  static final List<String> SETTINGS =
      List.of(
          "SET metastore.expression.proxy=" + TemporaryPartitionFilters.class.getName(),
          "SET metastore.client.socket.timeout=1d");

  /** Of Hive's SessionHiveMetaStoreClient. Nothing else tells its call from the metastore's. */
  private static final String CALLER_FOR_TEMPORARY_TABLES = "generateJDOFilter";

  @Override
  public String convertExprToFilter(
      byte[] expression, String defaultPartitionName, boolean mayBeText) throws MetaException {
    if (StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame -> frame.getMethodName().equals(CALLER_FOR_TEMPORARY_TABLES)))) {
      throw new MetaException("The partitions of a temporary table are filtered by their names");
    }
    return super.convertExprToFilter(expression, defaultPartitionName, mayBeText);
  }
}
