package dev.forager.cli.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A note on disk for each staging folder that a running statement has in a table's folder, so that
 * the next server can delete what a killed one has left.
 */
public final class StagingNotes {
  private static final String STAGING = ".hive-staging";

  private final Path notes;
  private final Path scratch;

  /** Staging folders below the scratch folder need no note, since they go with it. */
  public StagingNotes(Path notes, Path scratch) {
    this.notes = notes;
    this.scratch = scratch;
  }

  void beforeCreating(Path folder) throws IOException {
    if (isStaging(folder) && !folder.startsWith(scratch)) {
      Files.createDirectories(notes);
      Files.writeString(noteOf(folder), folder.toString());
    }
  }

  void afterDeleting(Path folder) throws IOException {
    if (isStaging(folder) && Files.notExists(folder)) {
      Files.deleteIfExists(noteOf(folder));
    }
  }

  private static boolean isStaging(Path folder) {
    return String.valueOf(folder.getFileName()).startsWith(STAGING);
  }

  private Path noteOf(Path folder) {
    return notes.resolve(UUID.nameUUIDFromBytes(folder.toString().getBytes(UTF_8)).toString());
  }

  /**
   * Returns the folders that it has kept, whose files Hive was moving into a table. An INSERT
   * OVERWRITE has deleted the table's old files by then.
   */
  public List<Path> deleteLeftovers() throws IOException {
    List<Path> kept = new ArrayList<>();
    for (Path note : allNotes()) {
      Path folder = Path.of(Files.readString(note));
      if (isStaging(folder) && Files.isDirectory(folder)) {
        if (holdsFinishedRows(folder)) {
          kept.add(folder);
        } else {
          FileUtils.deleteQuietly(folder.toFile());
        }
      }
      Files.delete(note);
    }
    return kept;
  }

  private List<Path> allNotes() throws IOException {
    try (Stream<Path> listed = Files.exists(notes) ? Files.list(notes) : Stream.empty()) {
      return listed.toList();
    }
  }

  private static boolean holdsFinishedRows(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> folder.relativize(file).toString().startsWith("-ext-"))
          .anyMatch(file -> !file.getFileName().toString().matches("([._]|tmpstats-).*"));
    }
  }
}
