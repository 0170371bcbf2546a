package dev.forager.cli.internal.server;

import dev.forager.core.internal.files.TableLocation;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hive.ql.io.ProxyLocalFileSystem;

/**
 * The local file system of a server that runs its own tasks, which leaves nothing on disk after a
 * failure. Once a write has failed, neither Hive nor Hadoop closes a task's files, and an open file
 * keeps its space when it is deleted.
 */
public final class ServerFileSystem extends ProxyLocalFileSystem {
  private static final Map<OutputStream, File> BEING_WRITTEN = new ConcurrentHashMap<>();

  /** Static, since Hadoop makes the instances. */
  private static volatile StagingNotes staging;

  public static void install(StagingNotes notes) {
    keep(notes);
    Configuration.addDefaultResource("forager-server-site.xml");
  }

  static void keep(StagingNotes notes) {
    staging = notes;
  }

  public ServerFileSystem() {
    fs = new RawFiles();
  }

  private static final class RawFiles extends RawLocalFileSystem {
    private static final String MODE = "unix:mode";
    private static final int SET_GROUP_ID = 1 << 10;

    @Override
    protected OutputStream createOutputStreamWithMode(
        Path path, boolean appends, FsPermission permission) throws IOException {
      if (isMissingGlob(path.getParent())) {
        Files.createDirectories(pathToFile(path.getParent()).toPath());
      }
      OutputStream file =
          new ProxyOutputStream(super.createOutputStreamWithMode(path, appends, permission)) {
            @Override
            public void close() throws IOException {
              BEING_WRITTEN.remove(this);
              super.close();
            }
          };
      BEING_WRITTEN.put(file, pathToFile(path));
      return file;
    }

    /**
     * The metastore would create a glob in LOCATION as folders among the user's data. One that is
     * really meant is created with the first file in it.
     */
    @Override
    public boolean mkdirs(Path folder, FsPermission permission) throws IOException {
      return isMissingGlob(folder) || super.mkdirs(folder, permission);
    }

    @Override
    public boolean mkdirs(Path folder) throws IOException {
      return isMissingGlob(folder) || super.mkdirs(folder);
    }

    /** A warehouse may lie in a table's folder, and is no part of its data. */
    @Override
    public FileStatus[] listStatus(Path folder) throws IOException {
      return Arrays.stream(super.listStatus(folder))
          .filter(
              entry ->
                  !entry.isDirectory() || !Warehouse.isAt(pathToFile(entry.getPath()).toPath()))
          .toArray(FileStatus[]::new);
    }

    private boolean isMissingGlob(Path folder) {
      File missing = pathToFile(folder);
      for (; !missing.exists(); missing = missing.getParentFile()) {
        if (new TableLocation("/" + missing.getName()).isGlob()) {
          return true;
        }
      }
      return false;
    }

    @Override
    protected boolean mkOneDirWithMode(Path path, File folder, FsPermission permission)
        throws IOException {
      staging.beforeCreating(folder.toPath());
      return super.mkOneDirWithMode(path, folder, permission);
    }

    /** Without its native library, Hadoop would start a chmod for each new file and folder. */
    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      java.nio.file.Path file = pathToFile(path).toPath();
      int inherited = (int) Files.getAttribute(file, MODE) & SET_GROUP_ID;
      Files.setAttribute(file, MODE, inherited | permission.toShort());
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
      boolean deleted = super.delete(path, recursive);
      java.nio.file.Path gone = pathToFile(path).toPath();
      BEING_WRITTEN.forEach(
          (stream, file) -> {
            if (file.toPath().startsWith(gone)) {
              IOUtils.closeQuietly(stream);
            }
          });
      staging.afterDeleting(gone);
      return deleted;
    }
  }
}
