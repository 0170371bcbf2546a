package dev.forager.hudi.internal;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hudi.common.model.HoodieLogFile;
import org.apache.hudi.common.table.log.HoodieLogFormat;
import org.apache.hudi.common.table.log.block.HoodieCommandBlock;
import org.apache.hudi.common.table.log.block.HoodieCorruptBlock;
import org.apache.hudi.common.table.log.block.HoodieLogBlock;
import org.apache.hudi.storage.HoodieStorage;
import org.apache.hudi.storage.StoragePath;

/**
 * The log files of a file slice in their order, and all that merging them needs of the timeline.
 */
final class Logs implements Serializable {
  private static final long serialVersionUID = 1L;

  final ArrayList<String> paths = new ArrayList<>();
  final long bytes;
  final Commits commits;
  final MergeRule rule;
  private final HashSet<String> expectedCommits;

  Logs(List<HoodieLogFile> files, Commits commits, Set<String> expectedCommits, MergeRule rule) {
    files.forEach(file -> paths.add(file.getPath().toString()));
    bytes = files.stream().mapToLong(HoodieLogFile::getFileSize).sum();
    this.commits = commits;
    this.expectedCommits = new HashSet<>(expectedCommits);
    this.rule = rule;
  }

  /** The data and delete blocks that count. Their content is read when it is asked for. */
  List<HoodieLogBlock> committedBlocks(HoodieStorage storage) throws IOException {
    List<HoodieLogBlock> blocks = new ArrayList<>();
    String damaged = null;
    for (String path : paths) {
      try (HoodieLogFormat.Reader reader =
          HoodieLogFormat.newReader(storage, new HoodieLogFile(new StoragePath(path)), null)) {
        while (reader.hasNext()) {
          HoodieLogBlock block = reader.next();
          if (block instanceof HoodieCorruptBlock) {
            damaged = path;
          } else if (block instanceof HoodieCommandBlock) {
            String rolledBack =
                block
                    .getLogBlockHeader()
                    .get(HoodieLogBlock.HeaderMetadataType.TARGET_INSTANT_TIME);
            blocks.removeIf(earlier -> instant(earlier).equals(rolledBack));
          } else if (commits.contains(instant(block))) {
            blocks.add(block);
          }
        }
      }
    }
    // A writer that died leaves a damaged block too, and then no commit is missing.
    if (damaged != null
        && !blocks.stream()
            .map(Logs::instant)
            .collect(Collectors.toSet())
            .containsAll(expectedCommits)) {
      throw new IOException("Cannot read " + damaged + ": a committed block in it is damaged");
    }
    // A compacted block only repeats earlier ones, which stay in the same slice.
    blocks.removeIf(HoodieLogBlock::isCompactedLogBlock);
    return blocks;
  }

  private static String instant(HoodieLogBlock block) {
    return block.getLogBlockHeader().get(HoodieLogBlock.HeaderMetadataType.INSTANT_TIME);
  }
}
