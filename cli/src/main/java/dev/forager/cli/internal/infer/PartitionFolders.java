package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.sql.TokenizedSql;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.FileUtils;

/**
 * The levels of folders that all of a table's files lie below. Deeper ones are read with their
 * partition.
 */
record PartitionFolders(Path root, List<String> columns, List<Path> folders) {
  private static final Pattern NAMED = Pattern.compile("(?s)([A-Za-z]\\w*)=(.+)");
  private static final List<String> DATE_PARTS = List.of("year", "month", "day", "hour");
  private static final int PARTITIONS_A_STATEMENT = 500;

  static PartitionFolders none(Path root) {
    return new PartitionFolders(root, List.of(), List.of());
  }

  static PartitionFolders of(Path root, List<DataFile> files) {
    int depth =
        files.stream()
            .mapToInt(file -> file.path().getNameCount() - root.getNameCount() - 1)
            .min()
            .orElse(0);
    if (depth <= 0) {
      return none(root);
    }
    List<Path> folders =
        files.stream()
            .map(file -> root.relativize(file.path()).subpath(0, depth))
            .distinct()
            .toList();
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

  PartitionFolders named(List<String> names) {
    return new PartitionFolders(root, names, folders);
  }

  /** The key of a level whose folders are all named {@code key=value}. */
  private static Optional<String> key(List<Path> folders, int level) {
    List<String> keys =
        folders.stream()
            .map(folder -> NAMED.matcher(folder.getName(level).toString()))
            .map(name -> name.matches() ? name.group(1) : "")
            .distinct()
            .toList();
    return keys.size() == 1
        ? Optional.of(keys.get(0)).filter(key -> !key.isEmpty())
        : Optional.empty();
  }

  private static boolean areDates(List<Path> folders, int level) {
    return folders.stream()
        .allMatch(
            folder ->
                folder.subpath(0, level + 1).toString().matches("(19|20)\\d\\d(/[0-3]?\\d){0,3}"));
  }

  List<String> statements(String table) {
    if (columns.isEmpty()) {
      return List.of();
    }
    List<Boolean> isNamed =
        IntStream.range(0, columns.size())
            .mapToObj(level -> key(folders, level).isPresent())
            .toList();
    // MSCK refuses the names that Hive itself has escaped.
    if (folders.stream()
        .allMatch(
            folder ->
                !folder.toString().contains("%")
                    && FileUtils.makePartName(columns, values(folder, isNamed))
                        .equals(folder.toString()))) {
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

  private List<String> values(Path folder, List<Boolean> isNamed) {
    return IntStream.range(0, columns.size())
        .mapToObj(
            level -> {
              String name = folder.getName(level).toString();
              return isNamed.get(level)
                  ? FileUtils.unescapePathName(name.substring(name.indexOf('=') + 1))
                  : name;
            })
        .toList();
  }

  private String clause(Path folder, List<String> values) {
    return IntStream.range(0, columns.size())
        .mapToObj(
            level ->
                TokenizedSql.quoteName(columns.get(level))
                    + "="
                    + SqlText.string(values.get(level)))
        .collect(joining(", ", "PARTITION (", ") " + SqlText.location(root.resolve(folder))));
  }
}
