package dev.forager.cli.internal.input;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;

/**
 * The command's warehouses that lie, or will lie, among the named files, and are none of their
 * data.
 */
public final class WarehouseFolders {

  public static final String USUAL_NAME = "forager-warehouse";

  public static final String MARKER = USUAL_NAME + ".properties";

  private final Set<Path> folders = new LinkedHashSet<>();

  /** Takes the one that --warehouse names, which need not exist yet. */
  public WarehouseFolders(List<NamedFiles> sources, Optional<String> next) {
    for (NamedFiles source : sources) {
      Stream.concat(
              next.map(NamedFiles::locate).stream(),
              source.files().stream().map(DataFile::path).flatMap(WarehouseFolders::shownBy))
          .filter(source::mayEnter)
          .forEach(folders::add);
    }
  }

  static boolean isOne(NamedFiles source) {
    return source.isFolder()
        && source.files().stream()
            .map(DataFile::path)
            .flatMap(WarehouseFolders::shownBy)
            .anyMatch(source.base()::equals);
  }

  private static Stream<Path> shownBy(Path file) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .filter(
            folder ->
                folder.getName().equals(USUAL_NAME)
                    || (file.getName().equals(MARKER) && folder.equals(file.getParent())));
  }

  public Set<Path> folders() {
    return folders;
  }

  public boolean hold(DataFile file) {
    return folders.stream().anyMatch(folder -> RelativePaths.isWithin(file.path(), folder));
  }
}
