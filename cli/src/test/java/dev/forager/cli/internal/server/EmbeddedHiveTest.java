package dev.forager.cli.internal.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.Test;

public class EmbeddedHiveTest {
  @Test
  public void aClientCallsAgainWhenTheServerHangsUp() throws Exception {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      FutureTask<Integer> calls = new FutureTask<>(() -> hangUp(server, 3));
      new Thread(calls).start();
      assertThatThrownBy(() -> EmbeddedHive.connect(server.getLocalPort(), "user", Map.of()))
          .hasMessageContaining("Could not open client transport");
      assertThat(calls.get(10, TimeUnit.SECONDS)).isEqualTo(3);
    }
  }

  private static int hangUp(ServerSocket server, int times) throws IOException {
    int calls = 0;
    for (; calls < times; calls++) {
      try (Socket client = server.accept()) {
        client.shutdownOutput();
      }
    }
    return calls;
  }
}
