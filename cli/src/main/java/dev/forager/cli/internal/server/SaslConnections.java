package dev.forager.cli.internal.server;

import dev.forager.common.internal.hive.HiveReflection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
final class SaslConnections {
  private static final String MECHANISMS = "serverDefinitionMap";
  private static final String INPUT_FACTORY = "inputTransportFactory_";

  private final TSaslServerTransport.Factory thrifts;

  /** By socket. The server asks for each connection twice: for its input, then for its output. */
  private final Map<TTransport, TTransport> halfOpen = new ConcurrentHashMap<>();

  final TTransportFactory inputs =
      new TTransportFactory() {
        @Override
        public TTransport getTransport(TTransport socket) throws TTransportException {
          TSaslServerTransport connection = new TSaslServerTransport(socket);
          HiveReflection.setField(
              connection, MECHANISMS, HiveReflection.field(thrifts, MECHANISMS, Map.class));
          connection.open();
          halfOpen.put(socket, connection);
          return connection;
        }
      };

  final TTransportFactory outputs =
      new TTransportFactory() {
        /** A client may have begun with Thrift's factory, as the server started. */
        @Override
        public TTransport getTransport(TTransport socket) throws TTransportException {
          TTransport connection = halfOpen.remove(socket);
          return connection == null ? thrifts.getTransport(socket) : connection;
        }
      };

  SaslConnections(TSaslServerTransport.Factory thrifts) {
    this.thrifts = thrifts;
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
      HiveReflection.setField(server, "outputTransportFactory_", connections.outputs);
      HiveReflection.setField(server, INPUT_FACTORY, connections.inputs);
    }
  }
}
