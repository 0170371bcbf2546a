package dev.forager.lake.internal.read;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.common.internal.serde.PortableSerDe;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.TableProperties;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.Writable;

/** Passes rows through: a lake table's readers and writers do the converting. */
public abstract class LakeSerDe extends PortableSerDe {

  private final CarriedRow written = new CarriedRow();

  @Override
  protected DeclaredColumns open(Configuration session, Properties table, Properties partition) {
    // Spark's client of the metastore may still describe and drop the table.
    if (HiveVersion.SPARK.isRunning() && !(session instanceof HiveConf)) {
      throw new InvalidTableException(
          "Forager does not read or write lake tables in Spark: use Spark's own connector for Paimon, Hudi or Iceberg on "
              + table.getProperty("location"));
    }
    return new DeclaredColumns(TableProperties.of(table));
  }

  @Override
  public Object deserialize(Writable record) throws SerDeException {
    if (!(record instanceof CarriedRow)) {
      throw new SerDeException(
          getClass().getName()
              + " needs the InputFormat of its own format, but got "
              + record.getClass().getName());
    }
    return ((CarriedRow) record).row();
  }

  @Override
  public Writable serialize(Object row, ObjectInspector rowInspector) throws SerDeException {
    written.set(row, (StructObjectInspector) rowInspector);
    return written;
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return CarriedRow.class;
  }
}
