package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.read.LakeScan;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hudi.common.model.HoodiePartitionMetadata;
import org.apache.hudi.common.table.HoodieTableMetaClient;

/** Finds and lists the folders of a table. */
final class TableFolders {
  private static final String STAND_IN = "emptyFile";

  private TableFolders() {}

  /**
   * The folder that a scan is about. For MapReduce, Hive puts an empty file in place of a folder
   * that has only hidden files, as Hudi's logs are. A property can pose as the true location, so
   * that is believed only of such a folder.
   */
  static Optional<Path> behind(LakeScan scan, Configuration conf) throws IOException {
    Path given = scan.table().location();
    if (!scan.partition().isPresent()) {
      return Optional.of(given);
    }
    PartitionDesc partition = scan.partition().get();
    Path claimed = new Path(partition.getProperties().getProperty("location", given.toString()));
    if (claimed.equals(given) || !given.getFileSystem(conf).exists(new Path(given, STAND_IN))) {
      return Optional.of(given);
    }
    boolean hasNoPartitions =
        !scan.table().properties().text("partition_columns").orElse("").isEmpty()
            && (partition.getPartSpec() == null || partition.getPartSpec().isEmpty());

    return hasNoPartitions || !Utilities.isEmptyPath(conf, claimed)
        ? Optional.empty()
        : Optional.of(claimed);
  }

  static List<Path> upFrom(Path folder) {
    return Stream.iterate(folder, Path::getParent).limit(folder.depth() + 1).collect(toList());
  }

  /**
   * The files of the folder and of each below it. A folder that is gone has none. One that Hadoop
   * hides counts only if Hudi has marked it as a partition, as it does that of the value ".net".
   */
  static Map<Path, List<FileStatus>> list(Path top, Configuration conf) throws IOException {
    Map<Path, List<FileStatus>> found = new TreeMap<>();
    collect(top.getFileSystem(conf), top, false, found);
    return found;
  }

  private static void collect(
      FileSystem system, Path folder, boolean isHidden, Map<Path, List<FileStatus>> found)
      throws IOException {
    List<FileStatus> files = new ArrayList<>();
    for (FileStatus child : children(system, folder)) {
      String name = child.getPath().getName();
      if (!child.isDirectory()) {
        files.add(child);
      } else if (!name.equals(HoodieTableMetaClient.METAFOLDER_NAME)) {
        collect(
            system,
            child.getPath(),
            isHidden || name.startsWith(".") || name.equals("_temporary"),
            found);
      }
    }
    if (!files.isEmpty() && (!isHidden || files.stream().anyMatch(TableFolders::marksPartition))) {
      found.put(files.get(0).getPath().getParent(), files);
    }
  }

  private static boolean marksPartition(FileStatus file) {
    return file.getPath()
        .getName()
        .startsWith(HoodiePartitionMetadata.HOODIE_PARTITION_METAFILE_PREFIX);
  }

  private static FileStatus[] children(FileSystem files, Path folder) throws IOException {
    try {
      return files.listStatus(folder);
    } catch (FileNotFoundException gone) {
      return new FileStatus[0];
    }
  }
}
