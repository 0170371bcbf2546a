package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.forager.cli.internal.input.DataFile;
import dev.forager.cli.internal.input.PathGlob;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.text.Plurals;
import dev.forager.json.internal.JsonFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the JSON in a folder from the other files there. */
final class MixedFiles {
  private static final String COMPRESSED =
      "\\.(?:gz|gzip|bz2|zst|zstd|xz|lzma|lzo|lzo_deflate|lz4|snappy|snappy_raw|sz|deflate|z)";
  private static final Pattern NAMED_AS_JSON =
      Pattern.compile("(?is).*\\.(?:json|jsonl|ndjson|geojson)(?:" + COMPRESSED + ")*");
  private static final Pattern ENDING =
      Pattern.compile(
          "(?i)(?!" + COMPRESSED + "\\z)\\.[a-z][a-z0-9]{0,9}(?:" + COMPRESSED + ")?\\z");
  private static final int FILES_TRIED_OF_AN_ENDING = 100;
  private static final int NAMES_SHOWN = 5;

  private final List<DataFile> json;
  private final List<DataFile> others;

  /** A file that is named as JSON is taken for that, so that its faults are reported. */
  MixedFiles(List<DataFile> files, Set<DataFile> known) {
    Set<DataFile> foreign =
        files.stream()
            .filter(
                file ->
                    file.bytes() > 0
                        && !known.contains(file)
                        && !NAMED_AS_JSON.matcher(file.path().getName()).matches())
            .collect(groupingBy(MixedFiles::endingOf))
            .values()
            .stream()
            .filter(MixedFiles::showOtherContent)
            .flatMap(List::stream)
            .filter(file -> !JsonFormat.mayBeJson(file.whole()))
            .collect(toSet());
    // Where there is nothing else, the reader says best what is wrong with them.
    boolean hasJson = files.stream().anyMatch(file -> file.bytes() > 0 && !foreign.contains(file));
    json = files.stream().filter(file -> !hasJson || !foreign.contains(file)).toList();
    others = files.stream().filter(file -> hasJson && foreign.contains(file)).toList();
  }

  private static boolean showOtherContent(List<DataFile> files) {
    int tried = Math.min(files.size(), FILES_TRIED_OF_AN_ENDING);
    return IntStream.range(0, tried)
        .mapToObj(i -> files.get((int) ((long) i * (files.size() - 1) / Math.max(1, tried - 1))))
        .anyMatch(file -> !JsonFormat.mayBeJson(file.whole()));
  }

  private static String endingOf(DataFile file) {
    Matcher ending = ENDING.matcher(file.path().getName());
    return ending.find() ? ending.group() : "";
  }

  List<DataFile> json() {
    return json;
  }

  List<DataFile> others() {
    return others;
  }

  /**
   * The widest glob for each other file that takes no JSON with it. A file that has none stays in
   * the table.
   */
  List<String> globsOfOthers(PartitionFolders partitions) {
    Set<String> taken =
        json.stream()
            .filter(file -> file.bytes() > 0)
            .flatMap(file -> globsOf(file, partitions))
            .collect(toSet());
    return others.stream()
        .flatMap(file -> globsOf(file, partitions).filter(glob -> !taken.contains(glob)).limit(1))
        .distinct()
        .toList();
  }

  private static Stream<String> globsOf(DataFile file, PartitionFolders partitions) {
    return Stream.of(
            "*" + endingOf(file),
            PathGlob.escape(file.path().getName()),
            PathGlob.escape(partitions.below(file.path())))
        .filter(glob -> !glob.isEmpty() && !glob.equals("*"));
  }

  static String noteOn(List<DataFile> leftOut) {
    return "Left out "
        + Plurals.of(leftOut.size(), "file")
        + (leftOut.size() == 1 ? " that is" : " that are")
        + " not JSON: "
        + leftOut.stream()
            .limit(NAMES_SHOWN)
            .map(file -> Excerpts.printable(file.name()))
            .collect(joining(", "))
        + (leftOut.size() > NAMES_SHOWN ? " and others" : "")
        + ".";
  }
}
