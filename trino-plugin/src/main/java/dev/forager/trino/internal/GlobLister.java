package dev.forager.trino.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.files.TableLocation;
import io.trino.filesystem.Location;
import io.trino.filesystem.TrinoFileSystem;
import io.trino.metastore.Table;
import io.trino.plugin.hive.fs.DirectoryLister;
import io.trino.plugin.hive.fs.RemoteIterator;
import io.trino.plugin.hive.fs.TrinoFileStatus;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Lists what a glob in a JSON table's location matches. Trino takes only files below the location,
 * so each is shown as one there, whose name is the escaped path of the real one.
 */
final class GlobLister implements Proxies.Interceptor {
  private static final String MARK = "%2F";

  private final DirectoryLister lister;
  private final boolean readsSubfolders;

  private GlobLister(DirectoryLister lister, boolean readsSubfolders) {
    this.lister = lister;
    this.readsSubfolders = readsSubfolders;
  }

  static DirectoryLister over(DirectoryLister lister, boolean readsSubfolders) {
    return Proxies.around(DirectoryLister.class, lister, new GlobLister(lister, readsSubfolders));
  }

  /** The real file behind any that is listed for the location. */
  static Location fileOf(Location listed, TableLocation location) {
    return location.isGlob() && listed.fileName().startsWith(MARK)
        ? Location.of(
            location.fixedFolder()
                + URLDecoder.decode(listed.fileName().substring(MARK.length()), UTF_8))
        : listed;
  }

  @Override
  public Object intercept(String method, List<Object> arguments, Proxies.Call call)
      throws Throwable {
    if (method.equals("listFilesRecursively")
        && arguments.get(0) instanceof TrinoFileSystem files
        && arguments.get(1) instanceof Table table
        && arguments.get(2) instanceof Location location
        && JsonStorageFormats.isJson(table.getStorage().getStorageFormat())
        && new TableLocation(location.toString()).isGlob()
        // A folder may really have such a name.
        && !files.listFiles(location).hasNext()) {
      return remote(matches(files, table, location).iterator());
    }
    return call.proceed();
  }

  private List<TrinoFileStatus> matches(TrinoFileSystem files, Table table, Location location)
      throws IOException {
    TableLocation glob = new TableLocation(location.toString());
    TableLocation fixed = new TableLocation(glob.fixedFolder());
    List<TrinoFileStatus> matches = new ArrayList<>();
    RemoteIterator<TrinoFileStatus> all =
        lister.listFilesRecursively(files, table, Location.of(glob.fixedFolder()));
    while (all.hasNext()) {
      TrinoFileStatus file = all.next();
      if (glob.below(file.getPath()).filter(this::isRead).isPresent()) {
        String name = MARK + URLEncoder.encode(fixed.below(file.getPath()).orElseThrow(), UTF_8);
        matches.add(
            new TrinoFileStatus(
                file.getBlockLocations(),
                location.appendPath(name).toString(),
                false,
                file.getLength(),
                file.getModificationTime()));
      }
    }
    return matches;
  }

  private boolean isRead(String pathBelowMatch) {
    return (readsSubfolders || !pathBelowMatch.contains("/"))
        && !pathBelowMatch.matches("(?s)(.*/)?[._].*");
  }

  private static <T> RemoteIterator<T> remote(Iterator<T> items) {
    return new RemoteIterator<>() {
      @Override
      public boolean hasNext() {
        return items.hasNext();
      }

      @Override
      public T next() {
        return items.next();
      }
    };
  }
}
