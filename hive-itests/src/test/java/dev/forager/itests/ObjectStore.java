package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.cli.internal.server.EmbeddedHive;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * S3Proxy on loopback, with one bucket in memory. The client's keys are fixed, so it looks for no
 * others.
 */
final class ObjectStore {
  static final String BUCKET = "forager";

  private ObjectStore() {}

  /** Returns the settings that point Hadoop at it. */
  static Map<String, String> start(Path root) throws IOException, InterruptedException {
    int port = EmbeddedHive.freePort();
    String endpoint = "http://127.0.0.1:" + port;
    Path settings =
        Files.write(
            Files.createDirectories(root).resolve("s3proxy.properties"),
            List.of(
                "s3proxy.endpoint=" + endpoint,
                "s3proxy.authorization=none",
                "jclouds.provider=transient",
                "jclouds.identity=test",
                "jclouds.credential=test"));
    Engines.serve(
        System.getProperty("java.home"),
        Engines.classPath("hive-itests/engines/s3proxy"),
        root.resolve("server.log"),
        List.of("-Xmx256m", "org.gaul.s3proxy.Main", "--properties", settings.toString()));
    Engines.awaitPort(port);
    HttpRequest create =
        HttpRequest.newBuilder(URI.create(endpoint + "/" + BUCKET))
            .version(HttpClient.Version.HTTP_1_1)
            .PUT(HttpRequest.BodyPublishers.noBody())
            .build();
    assertThat(
            HttpClient.newHttpClient()
                .send(create, HttpResponse.BodyHandlers.discarding())
                .statusCode())
        .isEqualTo(200);
    return Map.ofEntries(
        Map.entry("fs.s3a.endpoint", endpoint),
        Map.entry("fs.s3a.endpoint.region", "us-east-1"),
        Map.entry("fs.s3a.path.style.access", "true"),
        Map.entry(
            "fs.s3a.aws.credentials.provider",
            "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider"),
        Map.entry("fs.s3a.access.key", "test-key"),
        Map.entry("fs.s3a.secret.key", "test-secret"),
        Map.entry("fs.s3a.fast.upload.buffer", "array"),
        Map.entry("fs.s3a.block.size", Integer.toString(Cluster.BLOCK_BYTES)),
        Map.entry("fs.s3a.retry.limit", "1"),
        Map.entry("fs.s3a.attempts.maximum", "1"));
  }
}
