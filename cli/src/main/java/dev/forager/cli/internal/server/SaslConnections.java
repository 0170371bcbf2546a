package dev.forager.cli.internal.server;

import dev.forager.common.internal.hive.HiveReflection;
import java.util.Map;
import org.apache.hive.service.Service;
import org.apache.hive.service.cli.thrift.ThriftBinaryCLIService;
import org.apache.hive.service.server.HiveServer2;
import org.apache.thrift.server.TServer;
import org.apache.thrift.transport.TSaslServerTransport;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;
import org.apache.thrift.transport.TTransportFactory;

/**
 * Accepts connections in place of Thrift's factory, which holds a new one by a weak reference alone
 * and hangs up if it is collected.
 */
final class SaslConnections extends TTransportFactory {
  private static final String MECHANISMS = "serverDefinitionMap";
  private static final String INPUT_FACTORY = "inputTransportFactory_";

  private final Map<?, ?> mechanisms;

  /** A connection's thread asks twice, for its input and for its output. */
  @SuppressWarnings("ThreadLocalUsage") // Each server has threads of its own.
  private final ThreadLocal<TSaslServerTransport> latest = new ThreadLocal<>();

  SaslConnections(TSaslServerTransport.Factory thrifts) {
    mechanisms = HiveReflection.field(thrifts, MECHANISMS, Map.class);
  }

  static void installIn(HiveServer2 started) {
    for (Service service : started.getServices()) {
      if (service instanceof ThriftBinaryCLIService) {
        installIn(HiveReflection.field(service, "server", TServer.class));
      }
    }
  }

  private static void installIn(TServer server) {
    if (HiveReflection.field(server, INPUT_FACTORY, TTransportFactory.class)
        instanceof TSaslServerTransport.Factory thrifts) {
      SaslConnections connections = new SaslConnections(thrifts);
      HiveReflection.setField(server, "outputTransportFactory_", connections);
      HiveReflection.setField(server, INPUT_FACTORY, connections);
    }
  }

  @Override
  public TTransport getTransport(TTransport socket) throws TTransportException {
    if (latest.get() == null || !latest.get().getUnderlyingTransport().equals(socket)) {
      TSaslServerTransport connection = new TSaslServerTransport(socket);
      HiveReflection.setField(connection, MECHANISMS, mechanisms);
      connection.open();
      latest.set(connection);
    }
    return latest.get();
  }
}
