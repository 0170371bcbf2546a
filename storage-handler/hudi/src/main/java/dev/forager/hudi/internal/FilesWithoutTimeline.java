package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.ClientLog;
import dev.forager.core.internal.InvalidTableException;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.common.fs.FSUtils;

/** Every base file of a folder as it lies, whatever a timeline would say. */
final class FilesWithoutTimeline {
  static final Pattern BASE_FILE = Pattern.compile("([^_]+)_[^_]+_\\d+\\.parquet");

  private FilesWithoutTimeline() {}

  static List<SliceSplit> in(Path folder, HudiReadOptions options, Configuration conf)
      throws IOException {
    if (options.asOf().isPresent()) {
      throw new InvalidTableException(
          "Cannot read " + folder + " as of an instant: no .hoodie folder is above it");
    }
    List<FileStatus> all =
        TableFolders.list(folder, conf).values().stream().flatMap(List::stream).collect(toList());
    List<FileStatus> baseFiles =
        all.stream()
            .filter(file -> file.getLen() > 0 && !file.getPath().getName().matches("[._].*"))
            .collect(toList());
    if (!options.readsAllFiles()) {
      secondVersion(baseFiles)
          .ifPresent(
              file ->
                  warn(
                      conf,
                      folder,
                      file + " is a second version of its file group, so rows may repeat"));
      all.stream()
          .map(FileStatus::getPath)
          .filter(file -> FSUtils.isLogFile(file.getName()))
          .findFirst()
          .ifPresent(
              file ->
                  warn(conf, folder, "the changes in log files such as " + file + " are left out"));
    }
    return baseFiles.stream()
        .map(
            file ->
                new SliceSplit(
                    file.getPath().toString(), file.getLen(), BaseFileColumns.AS_WRITTEN))
        .collect(toList());
  }

  private static Optional<Path> secondVersion(List<FileStatus> files) {
    Set<String> groups = new HashSet<>();
    for (FileStatus file : files) {
      Matcher name = BASE_FILE.matcher(file.getPath().getName());
      if (name.matches() && !groups.add(file.getPath().getParent() + "/" + name.group(1))) {
        return Optional.of(file.getPath());
      }
    }
    return Optional.empty();
  }

  private static void warn(Configuration conf, Path folder, String consequence) {
    ClientLog.warn(
        conf,
        "no .hoodie folder is above "
            + folder
            + ", so all its base files are read, and "
            + consequence);
  }
}
