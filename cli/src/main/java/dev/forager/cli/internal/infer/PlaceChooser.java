package dev.forager.cli.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.forager.cli.internal.input.DataFile;
import dev.forager.cli.internal.input.HadoopFileSystems;
import dev.forager.cli.internal.input.NamedFiles;
import dev.forager.cli.internal.input.PathGlob;
import dev.forager.cli.internal.input.RelativePaths;
import dev.forager.cli.internal.input.WarehouseFolders;
import dev.forager.core.internal.files.TableLocation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Chooses the plainest place in which a table finds the named files and no others. */
final class PlaceChooser {
  private static final int LONGEST_LOCATION = 4000;
  private static final int LONGEST_NAME = 255;
  private static final int LONGEST_PROPERTY = 32_000;

  private final List<NamedFiles> sources;
  private final WarehouseFolders warehouses;
  private final HadoopFileSystems systems;
  private final Path root;
  private final List<Path> named;

  PlaceChooser(List<NamedFiles> sources, WarehouseFolders warehouses, HadoopFileSystems systems)
      throws IOException {
    this.sources = sources;
    this.warehouses = warehouses;
    this.systems = systems;
    root =
        Stream.iterate(folderOf(sources.get(0)), Objects::nonNull, Path::getParent)
            .filter(
                folder ->
                    sources.stream()
                        .allMatch(source -> RelativePaths.isWithin(folderOf(source), folder)))
            .findFirst()
            .orElseThrow(
                () ->
                    new IOException(
                        "A table reads one file system, and these lie on several: "
                            + description()));
    named = NamedFiles.filesOf(sources).stream().map(DataFile::path).sorted().toList();
  }

  private static Path folderOf(NamedFiles source) {
    return source.isFile() ? source.base().getParent() : source.base();
  }

  /** Takes the files that decide on the partitions. */
  TablePlace choose(List<DataFile> data, TableLife life, Consumer<String> notes)
      throws IOException {
    NamedFiles first = sources.get(0);
    boolean isFolder = sources.size() == 1 && first.isFolder();
    if (sources.size() == 1
        && first.isFile()
        && life == TableLife.STORED
        && SqlText.canLocate(first.base())) {
      return TablePlace.ofFile(first.base());
    }
    PartitionFolders partitions = PartitionFolders.of(root, data);
    partitions = isFolder ? partitions : partitions.withKeys();
    if (life == TableLife.ONE_RUN_ON_ANY_SERVER && !partitions.columns().isEmpty()) {
      notes.accept(
          "The folders in "
              + description()
              + " give no columns "
              + partitions.columns()
              + ", since Hive cannot filter a temporary table by them. Filter by INPUT__FILE__NAME, or store the table with forager infer.");
      partitions = PartitionFolders.none(root);
    }
    if (isFolder) {
      return TablePlace.inFolder(partitions, List.of());
    }
    if (!partitions.columns().isEmpty()) {
      TablePlace partitioned = TablePlace.inFolder(partitions, shortened(globsBelow(partitions)));
      if (readsOnlyNamedFiles(partitioned, data)) {
        return partitioned;
      }
    }
    Optional<Path> glob = hadoopGlob();
    return glob.isPresent() ? TablePlace.ofGlob(root, glob.get()) : inCommonFolder(data);
  }

  private List<String> globsBelow(PartitionFolders partitions) {
    String levels = "^(?:(?![^/]*\\*\\*)[^/]*(?:/|\\z)){0," + partitions.columns().size() + "}";
    List<String> globs =
        sources.stream()
            .flatMap(source -> source.fileGlobsBelow(root).stream())
            .map(glob -> glob.replaceFirst(levels, ""))
            .filter(glob -> !glob.isEmpty())
            .distinct()
            .toList();
    return globs.contains("**") ? List.of() : globs;
  }

  /** A shell may have made thousands of names of one glob. What they share is likely to be that. */
  private static List<String> shortened(List<String> globs) {
    if (String.join(",", globs).length() <= LONGEST_PROPERTY) {
      return globs;
    }
    String start = StringUtils.getCommonPrefix(globs.toArray(String[]::new));
    String end =
        StringUtils.getCommonPrefix(
            globs.stream()
                .map(glob -> StringUtils.reverse(glob.substring(start.length())))
                .toArray(String[]::new));
    String syntax = "(?s)[*?\\[\\]{}\\\\].*";
    return List.of(
        start.replaceFirst(syntax, "")
            + (globs.stream().anyMatch(glob -> glob.contains("/")) ? "**" : "*")
            + StringUtils.reverse(end.replaceFirst(syntax, "")));
  }

  /** A glob that was shortened, or that all partitions share, may take too much. */
  private boolean readsOnlyNamedFiles(TablePlace place, List<DataFile> data) throws IOException {
    if (place.included().stream().anyMatch(glob -> !PathGlob.hasPairedBraces(glob))
        || data.stream().anyMatch(file -> RelativePaths.isHidden(file.pathBelow(root)))) {
      return false;
    }
    Predicate<Path> isRead = place.reader(List.of());
    Set<Path> read = new HashSet<>();
    for (Path folder : place.partitions().paths()) {
      filesIn(folder).filter(isRead).forEach(read::add);
    }
    return Set.copyOf(named).containsAll(read)
        && data.stream().map(DataFile::path).allMatch(read::contains);
  }

  /**
   * With a glob in LOCATION, a query lists nothing else. But only the command's server can be kept
   * from creating it as a folder, and only on a local disk. Its ** stays within a name.
   */
  private Optional<Path> hadoopGlob() throws IOException {
    String glob = sources.stream().map(source -> source.globBelow(root)).collect(joining(","));
    if (sources.size() > 1 || sources.get(0).isFile()) {
      glob = "{" + glob + "}";
    }
    if (Stream.of(glob.split("/")).noneMatch(name -> new TableLocation("/" + name).isGlob())) {
      // The server knows a glob by one of its names.
      glob += "{}";
    }
    Path location = RelativePaths.resolve(root, glob);
    boolean isPossible =
        NamedFiles.isLocal(root)
            && warehouses.folders().isEmpty()
            && SqlText.canLocate(root)
            && Stream.of("**", ":", "\\").noneMatch(glob::contains)
            && location.toString().length() <= LONGEST_LOCATION
            && Stream.of(glob.split("/"))
                .allMatch(name -> name.getBytes(UTF_8).length <= LONGEST_NAME);
    return isPossible && matchesOf(location).equals(named)
        ? Optional.of(location)
        : Optional.empty();
  }

  private List<Path> matchesOf(Path glob) throws IOException {
    List<Path> files = new ArrayList<>();
    try {
      FileStatus[] matches =
          sources.get(0).system().globStatus(glob, path -> !RelativePaths.isHidden(path.getName()));
      for (FileStatus match : Objects.requireNonNullElse(matches, new FileStatus[0])) {
        filesIn(match.getPath()).forEach(files::add);
      }
    } catch (IllegalArgumentException colonInAName) {
      return List.of();
    }
    return files.stream().sorted().toList();
  }

  private Stream<Path> filesIn(Path path) throws IOException {
    return NamedFiles.of(path.toString(), systems).files().stream().map(DataFile::path);
  }

  private TablePlace inCommonFolder(List<DataFile> data) throws IOException {
    boolean hasHiddenFolder =
        named.stream().anyMatch(file -> RelativePaths.isHidden(RelativePaths.of(file, root)));
    if (hasHiddenFolder || (NamedFiles.isLocal(root) && root.isRoot())) {
      throw new IOException(
          "A table over "
              + description()
              + " would need the location "
              + root
              + (hasHiddenFolder
                  ? ", in which Hadoop hides the folders whose names start with . or _"
                  : ", and list every file there")
              + ". Link them into one folder, or make a table of each");
    }
    PartitionFolders none = PartitionFolders.none(root);
    List<String> globs = globsBelow(none);
    TablePlace place = TablePlace.inFolder(none, shortened(globs));
    if (!place.included().equals(globs) && !readsOnlyNamedFiles(place, data)) {
      throw new IOException(
          "A table's definition has no room for the names of "
              + description()
              + ". Name their folder, or a glob in quotes");
    }
    return place;
  }

  private String description() {
    return NamedFiles.describe(sources);
  }
}
