package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.ClientLog;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.lake.internal.FailureMessages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.common.fs.FSUtils;
import org.apache.hudi.common.model.FileSlice;
import org.apache.hudi.common.model.HoodieLogFile;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.HoodieTableVersion;
import org.apache.hudi.common.table.timeline.HoodieInstant;
import org.apache.hudi.common.table.timeline.HoodieTimeline;
import org.apache.hudi.common.table.view.HoodieTableFileSystemView;
import org.apache.hudi.hadoop.fs.HadoopFSUtils;
import org.apache.hudi.storage.StoragePath;
import org.apache.hudi.storage.StoragePathInfo;

/**
 * One reading of a table's timeline, from which Hudi chooses the files of any number of partitions.
 */
final class HudiSnapshot {
  private final Path root;
  private final Configuration conf;
  private final HoodieTableMetaClient table;
  private final Optional<String> lastInstant;
  private final VisibleCommits commits;
  private final CommittedFiles committedFiles;
  private final HoodieTableFileSystemView view;
  private final List<HudiTableSchema> schemas = new ArrayList<>();

  HudiSnapshot(Path root, Optional<String> asOf, Configuration conf) throws IOException {
    this.root = root;
    this.conf = conf;
    table = HudiTables.open(root, conf);
    StatementTimeline.applyTo(table, conf);
    HoodieTimeline writes = table.getActiveTimeline().getWriteTimeline();
    HoodieTimeline read = asOf.map(writes::findInstantsBeforeOrEquals).orElse(writes);
    if (asOf.isPresent()) {
      checkReachable(asOf.get(), writes.filterCompletedInstants());
    }
    HoodieTimeline visible = read.filterCompletedAndCompactionInstants();
    lastInstant = visible.lastInstant().toJavaOptional().map(HoodieInstant::requestedTime);
    commits = new VisibleCommits(read, table.getActiveTimeline().getRollbackTimeline());
    committedFiles = new CommittedFiles(writes.filterCompletedInstants(), lastInstant.orElse(""));
    if (lastInstant.isPresent()) {
      if (asOf.isPresent()) {
        schemas.add(HudiTableSchema.asOf(table, lastInstant.get()));
      }
      schemas.add(HudiTableSchema.latest(table));
    }
    view = new HoodieTableFileSystemView(table, visible, Collections.emptyList());
  }

  private void checkReachable(String asOf, HoodieTimeline completed) {
    Optional<String> first =
        completed.getFirstNonSavepointCommit().toJavaOptional().map(HoodieInstant::requestedTime);
    if (!first.filter(instant -> instant.compareTo(asOf) <= 0).isPresent()) {
      throw new InvalidTableException(
          "Cannot read "
              + root
              + " as of "
              + asOf
              + ": "
              + first
                  .map(instant -> "its active timeline starts at " + instant)
                  .orElse("it has no commit"));
    }
  }

  List<SliceSplit> slices(Path folder, ColumnType declared, boolean mergesLogs) throws IOException {
    HudiTables.checkReadable(table, declared);
    List<SliceSplit> slices = new ArrayList<>();
    if (!lastInstant.isPresent()) {
      return slices;
    }
    HudiTableSchema schema = schemaFor(declared);
    for (Map.Entry<String, List<FileStatus>> partition : list(folder).entrySet()) {
      for (FileSlice files : choose(partition.getKey(), partition.getValue())) {
        slice(files, schema, mergesLogs).ifPresent(slices::add);
      }
    }
    return slices;
  }

  /** An earlier state is declared with the names of its own day, or else with today's. */
  private HudiTableSchema schemaFor(ColumnType declared) {
    return schemas.stream()
        .reduce((then, now) -> now.countStored(declared) > then.countStored(declared) ? now : then)
        .get();
  }

  /** The files of each partition in or below the folder, also of one whose folder is gone. */
  private Map<String, List<FileStatus>> list(Path folder) throws IOException {
    Map<String, List<FileStatus>> partitions = new TreeMap<>();
    TableFolders.list(folder, conf)
        .forEach((listed, files) -> partitions.put(partitionOf(listed), files));
    String top = partitionOf(folder);
    Predicate<String> isUnlisted =
        partition ->
            (top.isEmpty() || partition.equals(top) || partition.startsWith(top + "/"))
                && !partitions.containsKey(partition);
    if (!partitions.containsKey(top)) {
      checkArchivedPartitions(isUnlisted);
    }
    committedFiles
        .partitions()
        .filter(isUnlisted)
        .collect(toList())
        .forEach(partition -> partitions.put(partition, Collections.emptyList()));
    return partitions;
  }

  /** The active timeline knows nothing of a partition whose commits are all archived. */
  private void checkArchivedPartitions(Predicate<String> isUnlisted) throws IOException {
    for (Map.Entry<String, List<FileStatus>> gone : indexedFiles(isUnlisted).entrySet()) {
      if (!latestSlices(gone.getKey(), gone.getValue()).isEmpty()) {
        throw lost(gone.getKey(), "the files that the metadata table lists for it are gone");
      }
    }
  }

  private Map<String, List<FileStatus>> indexedFiles(Predicate<String> isWanted)
      throws IOException {
    Map<String, List<FileStatus>> indexed = new TreeMap<>();
    if (!table.getTableConfig().isMetadataTableAvailable()
        || TableFolders.list(new Path(table.getArchivePath().toUri()), conf).isEmpty()) {
      return indexed;
    }
    try {
      HudiMetadataTable index = new HudiMetadataTable(table, conf);
      for (String partition : index.partitions()) {
        if (isWanted.test(partition)) {
          indexed.put(partition, index.files(partition));
        }
      }
    } catch (IOException | RuntimeException e) {
      ClientLog.warn(
          conf,
          "a partition that is gone from "
              + root
              + " would go unnoticed, since its metadata table cannot be read: "
              + FailureMessages.describe(e));
    }
    return indexed;
  }

  private String partitionOf(Path folder) {
    return FSUtils.getRelativePartitionPath(table.getBasePath(), new StoragePath(folder.toUri()));
  }

  private List<FileSlice> latestSlices(String partition, List<FileStatus> files) {
    List<StoragePathInfo> committed =
        files.stream()
            .filter(file -> isCommitted(partition, file))
            .map(HadoopFSUtils::convertToStoragePathInfo)
            .collect(toList());
    if (committed.isEmpty()) {
      return Collections.emptyList();
    }
    view.addFilesToView(partition, committed);
    return view.getLatestMergedFileSlicesBeforeOrOn(partition, lastInstant.get())
        .filter(slice -> !slice.isEmpty())
        .collect(toList());
  }

  private List<FileSlice> choose(String partition, List<FileStatus> listed) throws IOException {
    List<FileSlice> chosen = latestSlices(partition, listed);
    Optional<String> loss =
        committedFiles.loss(
            partition,
            listed.stream()
                .collect(Collectors.toMap(file -> file.getPath().getName(), FileStatus::getLen)),
            chosen.stream().map(FileSlice::getFileId).collect(Collectors.toSet()));
    if (loss.isPresent()) {
      throw lost(partition, loss.get());
    }
    return chosen;
  }

  private IOException lost(String partition, String loss) {
    return new IOException(
        "Cannot read partition '"
            + partition
            + "' of "
            + root
            + " as of "
            + lastInstant.get()
            + ": "
            + loss);
  }

  /** Before version 8 a log is named after its base file, and each block names its own commit. */
  private boolean namesLogsByCommit() {
    return table.getTableConfig().getTableVersion().greaterThanOrEquals(HoodieTableVersion.EIGHT);
  }

  private boolean isCommitted(String partition, FileStatus file) {
    String name = file.getPath().getName();
    if (FSUtils.isLogFile(name)) {
      HoodieLogFile log = new HoodieLogFile(new StoragePath(file.getPath().toUri()));
      return !log.isCDC() && (!namesLogsByCommit() || commits.isInRange(log.getDeltaCommitTime()));
    }
    if (!FilesWithoutTimeline.BASE_FILE.matcher(name).matches()) {
      return false;
    }
    String instant = FSUtils.getCommitTime(name);
    return commits.isActive(instant)
        ? committedFiles.wrote(partition, name)
        : commits.isInRange(instant);
  }

  private Optional<SliceSplit> slice(FileSlice files, HudiTableSchema schema, boolean mergesLogs) {
    Optional<SliceSplit> base =
        files
            .getBaseFile()
            .toJavaOptional()
            .map(
                file ->
                    new SliceSplit(
                        file.getPath(),
                        file.getFileSize(),
                        schema.ofFileWrittenAt(file.getCommitTime())));
    if (!files.hasLogFiles() || !mergesLogs) {
      return base;
    }
    MergeSettings.check(table, schema.schema());
    SliceLogs logs =
        new SliceLogs(
            root, files, lastInstant.get(), commits, knownWrites(files), schema.fieldIds());
    return Optional.of(
        base.orElseGet(() -> new SliceSplit(null, 0, schema.ofFileWrittenAt(lastInstant.get())))
            .with(logs));
  }

  private List<CommittedWrite> knownWrites(FileSlice files) {
    List<CommittedWrite> writes =
        new ArrayList<>(committedFiles.writes(files.getPartitionPath(), files.getFileId()));
    files
        .getLogFiles()
        .filter(log -> namesLogsByCommit() && !commits.isActive(log.getDeltaCommitTime()))
        .map(CommittedWrite::ofWhole)
        .forEach(writes::add);
    return writes;
  }
}
