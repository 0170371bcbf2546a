package dev.forager.dialect.internal.hive;

import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.PartitionSpec;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.thrift.TBase;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.TUnion;
import org.apache.thrift.meta_data.FieldMetaData;

/** Finds the tables and partitions among the arguments and results of the metastore's calls. */
final class MetastoreObjects {
  private final Consumer<Table> tables;
  private final BiConsumer<String, StorageDescriptor> partitions;

  /** A partition's storage comes with the {@linkplain ClassSwaps#name name} of its table. */
  MetastoreObjects(Consumer<Table> tables, BiConsumer<String, StorageDescriptor> partitions) {
    this.tables = tables;
    this.partitions = partitions;
  }

  void visit(Object value) {
    visit(value, null);
  }

  /** Partitions come in many wrappers. The owner is the table of the one that is being walked. */
  private void visit(Object value, String owner) {
    if (value instanceof Table) {
      tables.accept((Table) value);
    } else if (value instanceof StorageDescriptor) {
      partitions.accept(owner, (StorageDescriptor) value);
    } else if (value instanceof Partition) {
      Partition partition = (Partition) value;
      visit(partition.getSd(), ClassSwaps.name(partition.getDbName(), partition.getTableName()));
    } else if (value instanceof PartitionSpec) {
      PartitionSpec spec = (PartitionSpec) value;
      visitFields(spec, ClassSwaps.name(spec.getDbName(), spec.getTableName()));
    } else if (value instanceof Collection) {
      ((Collection<?>) value).forEach(element -> visit(element, owner));
    } else if (value instanceof TBase && !(value instanceof TUnion)) {
      visitFields((TBase<?, ?>) value, owner);
    }
  }

  private <F extends TFieldIdEnum> void visitFields(TBase<?, F> struct, String owner) {
    for (TFieldIdEnum id : FieldMetaData.getStructMetaDataMap(struct.getClass()).keySet()) {
      F field = struct.fieldForId(id.getThriftFieldId());
      if (struct.isSet(field)) {
        visit(struct.getFieldValue(field), owner);
      }
    }
  }
}
