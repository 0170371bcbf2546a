package dev.forager.cli.internal.infer;

import dev.forager.cli.internal.input.DataFile;
import dev.forager.core.internal.files.FileSelection;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import java.util.List;
import java.util.stream.Stream;

/** The files that producers put among their data: DynamoDB's manifests and CloudTrail's digests. */
final class SideFiles {
  private final List<String> globs;
  private final FileSelection others;

  private SideFiles(List<String> globs) {
    this.globs = globs;
    others =
        new FileSelection(
            TableProperties.NONE.with(
                JsonProperties.EXCLUDED_FILES.name(), String.join(",", globs)));
  }

  static SideFiles among(List<DataFile> files) {
    SideFiles present =
        new SideFiles(
            Stream.of("manifest-summary.*", "manifest-files.*", "*_CloudTrail-Digest_*")
                .filter(glob -> files.stream().anyMatch(new SideFiles(List.of(glob))::include))
                .toList());
    // Where there is nothing else, they are what the user wants to read.
    return files.stream().allMatch(present::include) ? new SideFiles(List.of()) : present;
  }

  List<String> globs() {
    return globs;
  }

  boolean include(DataFile file) {
    return !others.takes(file.path().getName());
  }
}
