package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.hive.DeclaredColumns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.common.fs.FSUtils;
import org.apache.hudi.common.model.FileSlice;
import org.apache.hudi.common.model.HoodieLogFile;
import org.apache.hudi.common.table.HoodieTableConfig;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.HoodieTableVersion;
import org.apache.hudi.common.table.timeline.HoodieInstant;
import org.apache.hudi.common.table.timeline.HoodieTimeline;
import org.apache.hudi.common.table.view.HoodieTableFileSystemView;
import org.apache.hudi.hadoop.fs.HadoopFSUtils;
import org.apache.hudi.storage.StoragePath;

/**
 * One reading of a table's timeline, from which Hudi chooses the files of any number of partitions.
 */
final class Snapshot {
  private final Path root;
  private final Configuration conf;
  private final HoodieTableMetaClient table;
  private final Optional<String> lastInstant;
  private final Commits commits;
  private final Ledger ledger;
  private final Limits limits;
  private final HoodieTableFileSystemView view;

  Snapshot(Path root, Optional<String> asOf, Configuration conf) throws IOException {
    this.root = root;
    this.conf = conf;
    table = open(root, conf);
    // Bootstrapped tables are refused, and their index needs HBase.
    table.getTableConfig().setValue(HoodieTableConfig.BOOTSTRAP_INDEX_ENABLE, "false");
    HoodieTimeline writes = table.getActiveTimeline().getWriteTimeline();
    HoodieTimeline read = asOf.map(writes::findInstantsBeforeOrEquals).orElse(writes);
    if (asOf.isPresent()) {
      checkReachable(asOf.get(), writes.filterCompletedInstants());
    }
    HoodieTimeline visible = read.filterCompletedAndCompactionInstants();
    lastInstant = visible.lastInstant().toJavaOptional().map(HoodieInstant::requestedTime);
    commits = new Commits(read, table.getActiveTimeline().getRollbackTimeline());
    ledger = new Ledger(writes.filterCompletedInstants(), lastInstant.orElse(""));
    limits = new Limits(table, ledger.hasSchemaHistory());
    view = new HoodieTableFileSystemView(table, visible, Collections.emptyList());
  }

  static HoodieTableMetaClient open(Path root, Configuration conf) throws IOException {
    return HoodieTableMetaClient.builder()
        .setStorage(Slice.storage(root, conf))
        .setBasePath(root.toString())
        .build();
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

  List<Slice> slices(Path folder, DeclaredColumns declared, boolean mergesLogs) throws IOException {
    limits.checkReadable(declared);
    List<Slice> slices = new ArrayList<>();
    if (lastInstant.isPresent()) {
      for (Map.Entry<Path, List<FileStatus>> listed : Folders.list(folder, conf).entrySet()) {
        String partition =
            FSUtils.getRelativePartitionPath(
                table.getBasePath(), new StoragePath(listed.getKey().toUri()));
        for (FileSlice files : choose(partition, listed.getValue())) {
          slice(partition, files, mergesLogs).ifPresent(slices::add);
        }
      }
    }
    return slices;
  }

  private List<FileSlice> choose(String partition, List<FileStatus> listed) throws IOException {
    view.addFilesToView(
        partition,
        listed.stream()
            .filter(this::isCommitted)
            .map(HadoopFSUtils::convertToStoragePathInfo)
            .collect(toList()));
    List<FileSlice> chosen =
        listed.stream().anyMatch(this::isCommitted)
            ? view.getLatestMergedFileSlicesBeforeOrOn(partition, lastInstant.get())
                .filter(files -> !files.isEmpty())
                .collect(toList())
            : Collections.emptyList();
    Optional<String> loss =
        ledger.loss(
            partition,
            listed.stream()
                .collect(Collectors.toMap(file -> file.getPath().getName(), FileStatus::getLen)),
            chosen.stream().map(FileSlice::getFileId).collect(Collectors.toSet()));
    if (loss.isPresent()) {
      throw new IOException(
          "Cannot read partition '"
              + partition
              + "' of "
              + root
              + " as of "
              + lastInstant.get()
              + ": "
              + loss.get());
    }
    return chosen;
  }

  /** Before version 8 a log is named after its base file, and each block names its own commit. */
  private boolean isCommitted(FileStatus file) {
    String name = file.getPath().getName();
    if (FSUtils.isLogFile(name)) {
      HoodieLogFile log = new HoodieLogFile(new StoragePath(file.getPath().toUri()));
      return !log.isCDC()
          && (table.getTableConfig().getTableVersion().lesserThan(HoodieTableVersion.EIGHT)
              || commits.contains(log.getDeltaCommitTime()));
    }
    if (!AllFiles.BASE_FILE.matcher(name).matches()) {
      return false;
    }
    String instant = FSUtils.getCommitTime(name);
    return commits.isActive(instant) ? ledger.wrote(name) : commits.contains(instant);
  }

  private Optional<Slice> slice(String partition, FileSlice files, boolean mergesLogs) {
    Optional<Slice> base =
        files
            .getBaseFile()
            .toJavaOptional()
            .map(file -> new Slice(file.getPath(), file.getFileLen()));
    List<HoodieLogFile> logs =
        files.getLogFiles().sorted(HoodieLogFile.getLogFileComparator()).collect(toList());
    if (logs.isEmpty() || !mergesLogs) {
      return base;
    }
    Logs merged =
        new Logs(logs, commits, ledger.loggedBy(partition, files.getFileId()), limits.mergeRule());
    return Optional.of(base.orElse(new Slice(null, 0)).with(merged));
  }
}
