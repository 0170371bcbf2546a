package dev.forager.json.internal.job;

import dev.forager.core.internal.files.FileSelection;
import dev.forager.core.internal.files.TableLocation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Applies the file globs that a MapReduce job has set on itself to each of its input paths. */
public final class JobFiles {
  private JobFiles() {}

  /** Tests anything that has a file's path. */
  public static <T> Predicate<T> chooser(Path[] inputs, Configuration job, Function<T, Path> fileOf)
      throws IOException {
    FileSelection selection = new FileSelection(JobTables.inputProperties(job));
    if (selection.takesAll()) {
      return any -> true;
    }
    List<TableLocation> locations = new ArrayList<>();
    for (Path input : inputs) {
      locations.add(new TableLocation(input.getFileSystem(job).makeQualified(input).toString()));
    }
    return item -> selection.takes(pathBelow(locations, fileOf.apply(item)));
  }

  private static String pathBelow(List<TableLocation> locations, Path file) {
    return locations.stream()
        .map(location -> location.below(file.toString()))
        .filter(Optional::isPresent)
        .map(Optional::get)
        .findFirst()
        .orElse(file.getName());
  }
}
