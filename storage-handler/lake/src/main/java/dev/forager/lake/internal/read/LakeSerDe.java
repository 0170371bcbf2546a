package dev.forager.lake.internal.read;

import dev.forager.common.internal.TableProperties;
import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.common.internal.hive.DecodedRow;
import dev.forager.common.internal.hive.FetchedTables;
import dev.forager.common.internal.hive.PortableSerDe;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.Writable;

/** Passes rows through: a lake table's readers and writers do the converting. */
public abstract class LakeSerDe extends PortableSerDe {
  static final FetchedTables<Properties> FETCHED = new FetchedTables<>();

  private final InspectedRow written = new InspectedRow();
  private StructObjectInspector inspector;

  @Override
  protected void open(Configuration job, Properties table, Properties partition)
      throws SerDeException {
    Configuration session = job == null ? new Configuration(false) : job;
    inspector =
        columns(table).inspector(HiveConf.getVar(session, HiveConf.ConfVars.HIVE_LOCAL_TIME_ZONE));
    FETCHED.remember(job, table);
  }

  protected DeclaredColumns columns(Properties table) {
    return new DeclaredColumns(TableProperties.of(table));
  }

  @Override
  public ObjectInspector getObjectInspector() {
    return inspector;
  }

  @Override
  public Object deserialize(Writable record) throws SerDeException {
    if (!(record instanceof DecodedRow)) {
      throw new SerDeException(
          getClass().getName()
              + " needs the InputFormat of its own format, but got "
              + record.getClass().getName());
    }
    return ((DecodedRow) record).fields();
  }

  @Override
  public Writable serialize(Object row, ObjectInspector rowInspector) throws SerDeException {
    written.set(row, (StructObjectInspector) rowInspector);
    return written;
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return InspectedRow.class;
  }
}
