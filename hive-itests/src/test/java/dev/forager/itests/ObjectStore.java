package dev.forager.itests;

import dev.forager.cli.internal.server.EmbeddedHive;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.io.OutputStream;
import java.util.Properties;

import java.nio.file.Path;
/** S3Proxy on loopback, whose buckets are folders. Its keys are fixed, so no client looks for any. */
final class ObjectStore {
  static final String BUCKET = "forager";

  private static final String KEY = "test-key";
  private static final String SECRET = "test-secret";

  private static Path bucket;

  private ObjectStore() {}

  /** Returns the settings that point Hadoop at it. */
  static Map<String, String> start(Path root) throws IOException, InterruptedException {
    bucket = Files.createDirectories(root.resolve("buckets").resolve(BUCKET));
    return Map.ofEntries(
        Map.entry("fs.s3a.endpoint", serve(root, "aws-v2-or-v4")),
        Map.entry("fs.s3a.endpoint.region", "us-east-1"),
        Map.entry("fs.s3a.path.style.access", "true"),
        Map.entry("fs.s3a.aws.credentials.provider", "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider"),
        Map.entry("fs.s3a.access.key", KEY),
        Map.entry("fs.s3a.secret.key", SECRET),
        Map.entry("fs.s3a.fast.upload.buffer", "array"),
        Map.entry("fs.s3a.retry.limit", "1"),
        Map.entry("fs.s3a.attempts.maximum", "1"),
        Map.entry("fs.oss.impl", "org.apache.hadoop.fs.aliyun.oss.AliyunOSSFileSystem"),
        // S3Proxy cannot check Aliyun's signatures.
        Map.entry("fs.oss.endpoint", serve(root, "none")),
        Map.entry("fs.oss.connection.secure.enabled", "false"),
        Map.entry("fs.oss.attempts.maximum", "1"),
 Map.entry("fs.oss.list.version", "1"),
        Map.entry("fs.oss.accessKeyId", KEY),
        Map.entry("fs.oss.accessKeySecret", SECRET));
  }

  private static String serve(Path root, String authorization) throws IOException, InterruptedException {
    int port = EmbeddedHive.freePort();
    String endpoint = "http://127.0.0.1:" + port;
    Properties settings = new Properties();
    settings.putAll(
        Map.of(
            "s3proxy.endpoint", endpoint, "s3proxy.authorization", authorization, "s3proxy.identity", KEY, "s3proxy.credential", SECRET,
            "jclouds.provider", "filesystem", "jclouds.identity", KEY, "jclouds.credential", SECRET, "jclouds.filesystem.basedir", bucket.getParent().toString()));
    Path file = root.resolve(authorization + ".properties");
    try (OutputStream out = Files.newOutputStream(file)) {
      settings.store(out, authorization);
    }
    Engines.serve(System.getProperty("java.home"), Engines.classPath("engines/s3proxy"), root.resolve("server.log"), List.of("-Xmx256m", "org.gaul.s3proxy.Main", "--properties", file.toString()));
    EmbeddedHive.awaitPort(port);
    return endpoint;
  }

  /** Where the server keeps the objects whose keys start with {@code prefix/}. */
  static Path folder(String prefix) {
    return bucket.resolve(prefix);
  }
}
