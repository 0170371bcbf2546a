package dev.forager.cli.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.OutputStream;
import org.apache.hive.service.auth.PlainSaslHelper;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TSaslServerTransport;
import org.apache.thrift.transport.TTransport;
import org.junit.Test;

public class SaslConnectionsTest {
  private static final int START = 1;
  private static final int COMPLETE = 5;

  private static TSaslServerTransport.Factory thriftsFactory() throws Exception {
    return (TSaslServerTransport.Factory) PlainSaslHelper.getPlainTransportFactory("NONE");
  }

  /** A client that logs in. Garbage is collected whenever a map is asked about it. */
  private static TTransport client() throws Exception {
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    send(new DataOutputStream(sent), START, "PLAIN");
    send(new DataOutputStream(sent), COMPLETE, "\0user\0password");
    return new TIOStreamTransport(
        new ByteArrayInputStream(sent.toByteArray()), OutputStream.nullOutputStream()) {
      @Override
      public int hashCode() {
        System.gc();
        return 0;
      }

      @Override
      public boolean equals(Object other) {
        return this == other;
      }
    };
  }

  private static void send(DataOutputStream out, int status, String text) throws Exception {
    out.writeByte(status);
    out.writeInt(text.length());
    out.write(text.getBytes(UTF_8));
  }

  @Test
  public void thriftStillLosesAConnectionToTheCollector() throws Exception {
    assertThat(thriftsFactory().getTransport(client())).isNull();
  }

  @Test
  public void eachClientHasOneConnectionForInputAndOutput() throws Exception {
    SaslConnections connections = new SaslConnections(thriftsFactory());
    for (int clients = 0; clients < 2; clients++) {
      TTransport client = client();
      TSaslServerTransport input = (TSaslServerTransport) connections.inputs.getTransport(client);

      assertThat(input.isOpen()).isTrue();
      assertThat(input.getUnderlyingTransport()).isSameAs(client);
      assertThat(connections.outputs.getTransport(client)).isSameAs(input);
    }
  }
}
