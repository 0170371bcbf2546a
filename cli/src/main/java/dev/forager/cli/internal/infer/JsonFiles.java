package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.toSet;

import dev.forager.cli.internal.input.DataFile;
import dev.forager.cli.internal.input.HadoopFileSystems;
import dev.forager.cli.internal.input.NamedFiles;
import dev.forager.cli.internal.input.PathGlob;
import dev.forager.cli.internal.input.RelativePaths;
import dev.forager.cli.internal.input.WarehouseFolders;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.text.Plurals;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.infer.InferredTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;

/** Defines a table over JSON files. */
final class JsonFiles {
  private static final int HINTS_SHOWN = 20;

  private final List<NamedFiles> sources;
  private final Consumer<String> notes;
  private final WarehouseFolders warehouses;
  private final List<DataFile> files;

  JsonFiles(List<NamedFiles> sources, Optional<String> warehouse, Consumer<String> notes)
      throws IOException {
    this.sources = sources;
    this.notes = notes;
    for (NamedFiles source : sources) {
      if (source.isFile() && RelativePaths.isHidden(source.base().getName())) {
        throw new IOException("Hadoop hides files whose names start with . or _: rename " + source);
      }
    }
    warehouses = new WarehouseFolders(sources, warehouse);
    files = NamedFiles.filesOf(sources).stream().filter(file -> !warehouses.hold(file)).toList();
  }

  /** Takes those of the sources that the table is to read, and not only to be inferred from. */
  CreateTable definition(List<NamedFiles> located, TableLife life, HadoopFileSystems systems)
      throws IOException {
    SideFiles sideFiles = SideFiles.among(files);
    MixedFiles mixed =
        new MixedFiles(files, files.stream().filter(sideFiles::include).collect(toSet()));
    if (mixed.json().stream().allMatch(file -> file.bytes() == 0)) {
      throw new IOException(
          "Found no data in "
              + NamedFiles.describe(sources)
              + ". Empty files and names that start with . or _ are left out");
    }
    Set<DataFile> placed = Set.copyOf(NamedFiles.filesOf(located));
    TablePlace place =
        located.isEmpty()
            ? TablePlace.nowhere()
            : new PlaceChooser(located, warehouses, systems)
                .choose(mixed.json().stream().filter(placed::contains).toList(), life, notes);
    List<String> excluded = new ArrayList<>(sideFiles.globs());
    excluded.addAll(mixed.globsOfOthers(place.partitions()));
    excluded.addAll(globsOfWarehouses(place.partitions(), life));
    Predicate<Path> isRead = place.reader(excluded);
    requireAllRead(
        mixed.json().stream().filter(file -> placed.contains(file) && !sideFiles.include(file)),
        isRead);
    Set<DataFile> leftOut = new LinkedHashSet<>(mixed.others());
    leftOut.removeIf(file -> isRead.test(file.path()));
    if (!leftOut.isEmpty()) {
      notes.accept(MixedFiles.noteOn(List.copyOf(leftOut)));
    }
    InferredTable table =
        JsonFormat.infer(
            files.stream()
                .filter(
                    file -> file.bytes() > 0 && !sideFiles.include(file) && !leftOut.contains(file))
                .map(DataFile::whole)
                .toList(),
            ReservedNames.beside(place.partitions().columns()),
            notes);
    if (life == TableLife.STORED) {
      noteHints(table.hints());
    }
    Map<String, String> properties = new TreeMap<>(table.properties());
    properties.putAll(place.properties(excluded));
    return new CreateTable(
        "From "
            + Plurals.of(table.sampledRecords(), "record")
            + " in "
            + table.sampledFiles()
            + " of "
            + Plurals.of(files.size(), "file")
            + "."
            + (table.leavesKeysOut() ? " Keys beside the root array are not read." : ""),
        table.row().fields(),
        "STORED AS FORAGER_JSON",
        place,
        sources.size() == 1 && sources.get(0).isFolder() && excluded.isEmpty(),
        properties);
  }

  /** A glob that was written for one folder holds in every partition. */
  private static void requireAllRead(Stream<DataFile> json, Predicate<Path> isRead)
      throws IOException {
    Optional<DataFile> lost =
        json.filter(file -> file.bytes() > 0 && !isRead.test(file.path())).findFirst();
    if (lost.isPresent()) {
      throw new IOException(
          "No glob leaves out the other files without losing "
              + Excerpts.printable(lost.get().name())
              + ". Move them away");
    }
  }

  private void noteHints(List<String> hints) {
    hints.stream().limit(HINTS_SHOWN).forEach(notes);
    if (hints.size() > HINTS_SHOWN) {
      notes.accept(
          "There are times in " + Plurals.of(hints.size() - HINTS_SHOWN, "other column") + " too.");
    }
  }

  /**
   * With any file excluded, a table refuses an INSERT, which one for a single run always should.
   */
  private List<String> globsOfWarehouses(PartitionFolders partitions, TableLife life) {
    String usual = "**/" + WarehouseFolders.USUAL_NAME + "/**";
    return Stream.concat(
            warehouses.folders().stream()
                .map(
                    folder ->
                        folder.getName().equals(WarehouseFolders.USUAL_NAME)
                                || partitions.below(folder).isEmpty()
                            ? usual
                            : PathGlob.escape(partitions.below(folder)) + "/**"),
            life == TableLife.STORED ? Stream.empty() : Stream.of(usual))
        .distinct()
        .toList();
  }
}
