package dev.forager.cli.internal.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.Properties;

/**
 * What a serve leaves in its warehouse for other commands. It has no URL while the server starts,
 * and counts only while the warehouse is held.
 */
public record ServeNotice(Optional<String> url, boolean hasDialect) {
  private static final String FILE = "serve.properties";

  public static Optional<ServeNotice> in(Path warehouse) throws IOException {
    Properties notice = new Properties();
    try (InputStream file = Files.newInputStream(warehouse.resolve(FILE))) {
      notice.load(file);
    } catch (NoSuchFileException none) {
      return Optional.empty();
    }
    return Optional.of(
        new ServeNotice(
            Optional.ofNullable(notice.getProperty("url")),
            Boolean.parseBoolean(notice.getProperty("dialect"))));
  }

  public void postIn(Path warehouse) throws IOException {
    Properties notice = new Properties();
    url.ifPresent(known -> notice.setProperty("url", known));
    notice.setProperty("dialect", Boolean.toString(hasDialect));
    Path draft = warehouse.resolve(FILE + ".new");
    try (OutputStream file = Files.newOutputStream(draft)) {
      notice.store(file, "The forager serve that holds this warehouse");
    }
    Files.move(draft, warehouse.resolve(FILE), StandardCopyOption.ATOMIC_MOVE);
  }

  static void removeFrom(Path warehouse) throws IOException {
    Files.deleteIfExists(warehouse.resolve(FILE));
  }
}
