package dev.forager.cli.internal.server;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** The settings that switch the dialect on, from the file that users merge into their own sites. */
public final class DialectSettings {
  private DialectSettings() {}

  public static Map<String, String> of(Path home) throws IOException {
    Configuration file = new Configuration(false);
    file.addResource(
        new ByteArrayInputStream(
            Files.readAllBytes(home.resolve("conf").resolve("hive-site.xml"))));
    Map<String, String> settings = new HashMap<>();
    file.forEach(setting -> settings.put(setting.getKey(), setting.getValue()));
    return settings;
  }
}
