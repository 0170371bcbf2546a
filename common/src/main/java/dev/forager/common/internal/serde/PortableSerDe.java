package dev.forager.common.internal.serde;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.scan.TableLookup;
import dev.forager.core.internal.InvalidTableException;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeStats;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** A SerDe that Hive 3 and Hive 4 can both initialize, each by its own method. */
public abstract class PortableSerDe extends AbstractSerDe {
  /**
   * Hive asks for the columns of a CLUSTERED BY table while it is still building it, swallows any
   * Exception, and then reports the bucket column as missing. An Error from the inspector is the
   * one thing whose message reaches the user.
   */
  private static final class BucketedTableRefusal extends Error {
    private static final long serialVersionUID = 1L;

    BucketedTableRefusal(String message) {
      super(message);
    }
  }

  private StructObjectInspector inspector;
  private BucketedTableRefusal refusal;

  /**
   * Checks a definition, and returns its columns. The partition may be null.
   *
   * @throws InvalidTableException if it is not a valid one
   */
  protected abstract DeclaredColumns open(
      Configuration session, Properties table, Properties partition);

  protected StructObjectInspector inspector(DeclaredColumns columns, Configuration session) {
    return columns.inspector(session.get("hive.local.time.zone", "LOCAL"));
  }

  @Override
  public void initialize(Configuration job, Properties table, Properties partition)
      throws SerDeException {
    // Hive 3's would only call the other overload.
    if (HiveVersion.V4.isRunning()) {
      super.initialize(job, table, partition);
    }
    UnfetchableGlobs.refuse(job, table);
    Configuration session = job == null ? new Configuration(false) : job;
    try {
      HiveVersion.checkKnown();
      inspector = inspector(open(session, table, partition), session);
      TableLookup.noteSerDeOpened(job, table, partition);
    } catch (InvalidTableException e) {
      if (!isBeingBucketed(table)) {
        throw new SerDeException(e.getMessage());
      }
      refusal = new BucketedTableRefusal(e.getMessage());
    }
  }

  /** Only at that moment does a table have buckets but neither bucket columns nor a location. */
  private static boolean isBeingBucketed(Properties table) {
    return table.containsKey("bucket_count")
        && !table.containsKey("bucket_field_name")
        && !table.containsKey("location");
  }

  @Override
  public ObjectInspector getObjectInspector() {
    if (refusal != null) {
      throw refusal;
    }
    return inspector;
  }

  /**
   * Overrides Hive 3's. Spark gives a partition's properties with its table's as their defaults.
   */
  public void initialize(Configuration job, Properties properties) throws SerDeException {
    Properties defaults = new Properties();
    if (HiveVersion.SPARK.isRunning()) {
      defaults = (Properties) properties.clone();
      defaults.clear();
    }
    if (defaults.getProperty("columns") == null) {
      initialize(job, properties, null);
    } else {
      initialize(job, defaults, properties);
    }
  }

  @Override
  public SerDeStats getSerDeStats() {
    return null;
  }

  @Override
  public boolean shouldStoreFieldsInMetastore(Map<String, String> tableParameters) {
    return true;
  }
}
