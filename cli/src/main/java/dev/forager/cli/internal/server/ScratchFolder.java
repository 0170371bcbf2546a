package dev.forager.cli.internal.server;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.slf4j.LoggerFactory;

/**
 * A server's temporary folder. Its process holds a lock in it, so that a later one can tell that it
 * was killed, and delete the folder.
 */
public final class ScratchFolder {
  private static final String PREFIX = "forager";
  private static final String LOCK = "forager-server.lock";

  private final Path folder;
  private final FileChannel lock;

  public ScratchFolder(Path parent) throws IOException {
    folder = Files.createTempDirectory(parent, PREFIX);
    // Under its real name the file must never be seen unlocked.
    Path unnamed = Files.createTempFile(folder, null, null);
    lock = FileChannel.open(unnamed, StandardOpenOption.WRITE);
    lock.lock();
    Files.move(unnamed, folder.resolve(LOCK));
    try (DirectoryStream<Path> others = Files.newDirectoryStream(parent, PREFIX + "*")) {
      others.forEach(this::deleteIfAbandoned);
    }
  }

  private void deleteIfAbandoned(Path other) {
    if (other.equals(folder) || !Files.exists(other.resolve(LOCK))) {
      return;
    }
    try (FileChannel theirs = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
      if (Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(folder))
          && theirs.tryLock() != null) {
        FileUtils.deleteDirectory(other.toFile());
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(ScratchFolder.class).debug("Leaving {} alone", other, e);
    }
  }

  public Path path() {
    return folder;
  }

  public void delete() {
    FileUtils.deleteQuietly(folder.toFile());
    IOUtils.closeQuietly(lock);
  }
}
