package dev.forager.cli.internal.infer;

import dev.forager.core.internal.files.FileSelection;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.hadoop.fs.Path;

/**
 * Where a table finds its files.
 *
 * @param location the clause for CREATE, which a table over standard input lacks
 * @param file what an ALTER then narrows that to, since CREATE takes only a folder
 * @param included globs for the paths below the table's or a partition's folder
 */
record TablePlace(
    Optional<String> location,
    Optional<Path> file,
    Optional<Path> glob,
    PartitionFolders partitions,
    List<String> included) {
  static TablePlace nowhere() {
    return new TablePlace(
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        PartitionFolders.none(new Path("/")),
        List.of());
  }

  static TablePlace inFolder(PartitionFolders partitions, List<String> included) {
    return new TablePlace(
        Optional.of(SqlText.location(partitions.root())),
        Optional.empty(),
        Optional.empty(),
        partitions,
        included);
  }

  static TablePlace ofFile(Path file) {
    return new TablePlace(
        Optional.of(SqlText.location(file.getParent())),
        Optional.of(file),
        Optional.empty(),
        PartitionFolders.none(file.getParent()),
        List.of());
  }

  static TablePlace ofGlob(Path folder, Path glob) {
    return new TablePlace(
        Optional.of("LOCATION " + SqlText.string(glob.toString())),
        Optional.empty(),
        Optional.of(glob),
        PartitionFolders.none(folder),
        List.of());
  }

  /** A glob without a slash would match at any depth, but not among alternatives that have one. */
  Map<String, String> properties(List<String> excluded) {
    Map<String, String> properties = new TreeMap<>();
    List<String> leftOut = new ArrayList<>(excluded);
    long names = included.stream().filter(glob -> !glob.contains("/")).count();
    if (!included.isEmpty()) {
      String list = String.join(",", included);
      properties.put(
          JsonProperties.INCLUDED_FILES.name(),
          names > 0 && names < included.size() ? "{" + list + "}" : list);
      if (names == included.size()) {
        leftOut.add("*/**");
      }
    }
    if (!leftOut.isEmpty()) {
      properties.put(JsonProperties.EXCLUDED_FILES.name(), String.join(",", leftOut));
    }
    return properties;
  }

  /** Which of the files in its folders a table would read. */
  Predicate<Path> reader(List<String> excluded) {
    FileSelection selection = new FileSelection(new TableProperties(properties(excluded)));
    return path ->
        glob.map(pattern -> selection.takes(pattern.toString(), path.toString()))
            .orElseGet(
                () -> !partitions.below(path).isEmpty() && selection.takes(partitions.below(path)));
  }
}
