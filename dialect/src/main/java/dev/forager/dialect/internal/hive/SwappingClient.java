package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.HiveReflection;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.PartitionSpec;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.thrift.TBase;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.meta_data.FieldMetaData;

/**
 * Shows {@link ClassSwaps} the tables and partitions that the compiler gets from the metastore.
 * Hive's own filter hook would do that, but turning authorization on replaces it.
 */
public final class SwappingClient implements InvocationHandler {
  private static final Pattern FETCHING = Pattern.compile("(get|list).*(Table|Partition).*");

  private final IMetaStoreClient client;

  private final Supplier<Optional<ClassSwaps>> currentSwaps;

  private SwappingClient(IMetaStoreClient client, Supplier<Optional<ClassSwaps>> currentSwaps) {
    this.currentSwaps = currentSwaps;
    this.client = client;
  }

  public static void install(Hive hive, Supplier<Optional<ClassSwaps>> currentSwaps)
      throws HiveException {
    try {

      IMetaStoreClient client = hive.getMSC();
      if (!Proxy.isProxyClass(client.getClass())
          || !(Proxy.getInvocationHandler(client) instanceof SwappingClient)) {
        HiveReflection.setField(
            hive,
            "metaStoreClient",
            Proxy.newProxyInstance(
                IMetaStoreClient.class.getClassLoader(),
                new Class<?>[] {IMetaStoreClient.class},
                new SwappingClient(client, currentSwaps)));
      }
    } catch (MetaException e) {
      throw new HiveException(e);
    }
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    Object result;
    try {
      result = method.invoke(client, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
    Optional<ClassSwaps> swaps =
        currentSwaps.get().filter(present -> FETCHING.matcher(method.getName()).matches());
    if (swaps.isPresent()) {
      // Some methods return their partitions in an argument.
      visit(
          Arrays.asList(result, arguments == null ? null : Arrays.asList(arguments)),
          null,
          swaps.get());
    }
    return result;
  }

  /** Partitions come in many wrappers. The owner is the table of the one that is being walked. */
  private static void visit(Object value, String owner, ClassSwaps swaps) {
    if (value instanceof Table) {
      swaps.table((Table) value);
    } else if (value instanceof StorageDescriptor) {
      swaps.partition(owner, (StorageDescriptor) value);
    } else if (value instanceof Partition) {
      Partition partition = (Partition) value;
      visit(
          partition.getSd(),
          ClassSwaps.name(partition.getDbName(), partition.getTableName()),
          swaps);
    } else if (value instanceof PartitionSpec) {
      PartitionSpec spec = (PartitionSpec) value;
      visitFields(spec, ClassSwaps.name(spec.getDbName(), spec.getTableName()), swaps);
    } else if (value instanceof Collection) {
      ((Collection<?>) value).forEach(element -> visit(element, owner, swaps));
    } else if (value instanceof TBase) {
      visitFields((TBase<?, ?>) value, owner, swaps);
    }
  }

  private static <F extends TFieldIdEnum> void visitFields(
      TBase<?, F> struct, String owner, ClassSwaps swaps) {
    for (TFieldIdEnum id : FieldMetaData.getStructMetaDataMap(struct.getClass()).keySet()) {
      F field = struct.fieldForId(id.getThriftFieldId());
      if (struct.isSet(field)) {
        visit(struct.getFieldValue(field), owner, swaps);
      }
    }
  }
}
