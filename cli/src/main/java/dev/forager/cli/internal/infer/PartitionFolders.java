package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.cli.internal.input.DataFile;
import dev.forager.cli.internal.input.RelativePaths;
import dev.forager.core.internal.sql.TokenizedSql;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.FileUtils;

/**
 * The levels of folders that all of a table's files lie below, each folder as its names below the
 * root. Deeper ones are read with their partition.
 */
record PartitionFolders(Path root, List<String> columns, List<List<String>> folders) {
  private static final Pattern NAMED = Pattern.compile("(?s)([A-Za-z]\\w*)=(.+)");
  private static final List<String> DATE_PARTS = List.of("year", "month", "day", "hour");
  private static final int PARTITIONS_A_STATEMENT = 500;

  static PartitionFolders none(Path root) {
    return new PartitionFolders(root, List.of(), List.of(List.of()));
  }

  static PartitionFolders of(Path root, List<DataFile> files) {
    List<List<String>> paths =
        files.stream().map(file -> List.of(file.pathBelow(root).split("/"))).toList();
    return of(root, paths, paths.stream().mapToInt(names -> names.size() - 1).min().orElse(0));
  }

  private static PartitionFolders of(Path root, List<List<String>> paths, int depth) {
    if (depth == 0) {
      return none(root);
    }
    List<List<String>> folders =
        paths.stream().map(names -> names.subList(0, depth)).distinct().toList();
    List<String> columns = new ArrayList<>();
    for (int level = 0; level < depth; level++) {
      String name =
          key(folders, level)
              .map(key -> key.toLowerCase(Locale.ROOT))
              .orElse(areDates(folders, level) ? DATE_PARTS.get(level) : "dir" + level);
      while (columns.contains(name)) {
        name += "_" + level;
      }
      columns.add(name);
    }
    return new PartitionFolders(root, columns, folders);
  }

  /** Only the first levels, as far as their folders are named {@code key=value}. */
  PartitionFolders withKeys() {
    return of(
        root,
        folders,
        (int)
            IntStream.range(0, columns.size())
                .takeWhile(level -> key(folders, level).isPresent())
                .count());
  }

  PartitionFolders named(List<String> names) {
    return new PartitionFolders(root, names, folders);
  }

  List<Path> paths() {
    return folders.stream().map(this::pathOf).toList();
  }

  private Path pathOf(List<String> folder) {
    return RelativePaths.resolve(root, String.join("/", folder));
  }

  /** What is left of a path below the root without these levels. Of any other, its name. */
  String below(Path path) {
    if (!RelativePaths.isWithin(path, root)) {
      return path.getName();
    }
    return Stream.of(RelativePaths.of(path, root).split("/"))
        .skip(columns.size())
        .collect(joining("/"));
  }

  /** The key of a level whose folders are all named {@code key=value}. */
  private static Optional<String> key(List<List<String>> folders, int level) {
    List<String> keys =
        folders.stream()
            .map(folder -> NAMED.matcher(folder.get(level)))
            .map(name -> name.matches() ? name.group(1) : "")
            .distinct()
            .toList();
    return keys.size() == 1
        ? Optional.of(keys.get(0)).filter(key -> !key.isEmpty())
        : Optional.empty();
  }

  private static boolean areDates(List<List<String>> folders, int level) {
    return folders.stream()
        .allMatch(
            folder ->
                String.join("/", folder.subList(0, level + 1))
                    .matches("(19|20)\\d\\d(/[0-3]?\\d){0,3}"));
  }

  /** MSCK would take every folder in the root, and fails on anything else that lies there. */
  List<String> statements(String table, boolean fillRoot) {
    if (columns.isEmpty()) {
      return List.of();
    }
    List<Boolean> isNamed =
        IntStream.range(0, columns.size())
            .mapToObj(level -> key(folders, level).isPresent())
            .toList();
    // MSCK refuses the names that Hive itself has escaped.
    if (fillRoot
        && folders.stream()
            .allMatch(
                folder ->
                    !folder.toString().contains("%")
                        && FileUtils.makePartName(columns, values(folder, isNamed))
                            .equals(String.join("/", folder)))) {
      return List.of("MSCK REPAIR TABLE " + table);
    }
    return IntStream.iterate(
            0, start -> start < folders.size(), start -> start + PARTITIONS_A_STATEMENT)
        .mapToObj(
            start ->
                folders.stream()
                    .skip(start)
                    .limit(PARTITIONS_A_STATEMENT)
                    .map(folder -> clause(folder, values(folder, isNamed)))
                    .collect(joining("\n  ", "ALTER TABLE " + table + " ADD\n  ", "")))
        .toList();
  }

  private List<String> values(List<String> folder, List<Boolean> isNamed) {
    return IntStream.range(0, columns.size())
        .mapToObj(
            level -> {
              String name = folder.get(level);
              return isNamed.get(level)
                  ? FileUtils.unescapePathName(name.substring(name.indexOf('=') + 1))
                  : name;
            })
        .toList();
  }

  private String clause(List<String> folder, List<String> values) {
    return IntStream.range(0, columns.size())
        .mapToObj(
            level ->
                TokenizedSql.quoteName(columns.get(level))
                    + "="
                    + SqlText.string(values.get(level)))
        .collect(joining(", ", "PARTITION (", ") " + SqlText.location(pathOf(folder))));
  }
}
