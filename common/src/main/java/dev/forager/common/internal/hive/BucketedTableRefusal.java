package dev.forager.common.internal.hive;

import java.util.Properties;

/**
 * Refuses to create a CLUSTERED BY table. Hive asks for the columns of such a table while it is
 * still building it, swallows any Exception, and then reports the bucket column as missing. An
 * Error from the SerDe's inspector is the one thing whose message reaches the user.
 */
public final class BucketedTableRefusal extends Error {
  private static final long serialVersionUID = 1L;

  public BucketedTableRefusal(String message) {
    super(message);
  }

  /** Only at that moment does a table have buckets but neither bucket columns nor a location. */
  public static boolean isNeededFor(Properties table) {
    return table.containsKey("bucket_count")
        && !table.containsKey("bucket_field_name")
        && !table.containsKey("location");
  }
}
