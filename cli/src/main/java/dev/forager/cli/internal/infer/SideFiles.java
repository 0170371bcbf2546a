package dev.forager.cli.internal.infer;

import java.nio.file.FileSystems;
import java.util.List;
import java.util.stream.Stream;

/** The files that producers put among their data: DynamoDB's manifests and CloudTrail's digests. */
record SideFiles(List<String> globs) {
  static SideFiles among(List<DataFile> files) {
    SideFiles present =
        new SideFiles(
            Stream.of("manifest-summary.*", "manifest-files.*", "*_CloudTrail-Digest_*")
                .filter(glob -> files.stream().anyMatch(file -> matches(glob, file)))
                .toList());
    // Where there is nothing else, they are what the user wants to read.
    return files.stream().allMatch(present::include) ? new SideFiles(List.of()) : present;
  }

  boolean include(DataFile file) {
    return globs.stream().anyMatch(glob -> matches(glob, file));
  }

  private static boolean matches(String glob, DataFile file) {
    return FileSystems.getDefault()
        .getPathMatcher("glob:" + glob)
        .matches(file.path().getFileName());
  }
}
