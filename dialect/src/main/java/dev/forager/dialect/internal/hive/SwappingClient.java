package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.HiveReflection;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.metastore.HiveMetaHookLoader;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/**
 * Stands between Hive and its metastore, for {@link LakeCalls} and {@link ClassSwaps}. Hive's own
 * filter hook would show them what is fetched, but turning authorization on replaces it.
 */
public final class SwappingClient implements InvocationHandler {
  private static final Pattern FETCHING = Pattern.compile("(get|list).*(Table|Partition).*");
  private static final Pattern OF_PARTITIONS = Pattern.compile(".*[pP]artition.*");

  private final Hive hive;
  private final IMetaStoreClient client;
  private final Supplier<Optional<ClassSwaps>> currentSwaps;

  private SwappingClient(
      Hive hive, IMetaStoreClient client, Supplier<Optional<ClassSwaps>> currentSwaps) {
    this.hive = hive;
    this.client = client;
    this.currentSwaps = currentSwaps;
  }

  public static void install(Hive hive, Supplier<Optional<ClassSwaps>> currentSwaps)
      throws HiveException {
    try {
      IMetaStoreClient client = hive.getMSC();
      if (Proxy.isProxyClass(client.getClass())
          && Proxy.getInvocationHandler(client) instanceof SwappingClient) {
        return;
      }
      HiveReflection.replaceWithin(
          client,
          IMetaStoreClient.class,
          HiveMetaHookLoader.class,
          hives -> new StoredTableHooks(hives, hive));
      HiveReflection.setField(
          hive,
          "metaStoreClient",
          Proxy.newProxyInstance(
              IMetaStoreClient.class.getClassLoader(),
              new Class<?>[] {IMetaStoreClient.class, Supplier.class},
              new SwappingClient(hive, client, currentSwaps)));
      // Hive makes this one anew, around the other.
      HiveReflection.setField(hive, "syncMetaStoreClient", null);
    } catch (MetaException e) {
      throw new HiveException(e);
    }
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getDeclaringClass() == Supplier.class) {
      // See StoredEntries.
      return client;
    }
    LakeCalls lakes = LakeCalls.current(hive);
    Object result;
    try {
      result = new OutgoingCall(lakes, client).make(method, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
    // Some methods return their partitions in an argument.
    List<Object> fetched =
        Arrays.asList(result, arguments == null ? null : Arrays.asList(arguments));
    boolean isFetching = FETCHING.matcher(method.getName()).matches();
    if (isFetching || OF_PARTITIONS.matcher(method.getName()).matches()) {
      lakes.show(fetched, result instanceof Table);
    }
    currentSwaps
        .get()
        .filter(swaps -> isFetching)
        .ifPresent(swaps -> new MetastoreObjects(swaps::table, swaps::partition).visit(fetched));
    return result;
  }
}
