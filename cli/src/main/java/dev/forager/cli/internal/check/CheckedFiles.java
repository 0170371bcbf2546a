package dev.forager.cli.internal.check;

import static java.util.stream.Collectors.toSet;

import dev.forager.cli.internal.input.DataFile;
import dev.forager.cli.internal.input.HadoopFileSystems;
import dev.forager.cli.internal.input.NamedFiles;
import dev.forager.cli.internal.input.StandardInputCopy;
import dev.forager.cli.internal.input.WarehouseFolders;
import dev.forager.core.internal.files.FileSelection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Chooses the files that a table would read. */
public final class CheckedFiles {
  private CheckedFiles() {}

  /** As if each of the paths were the table's location. */
  public static List<DataFile> named(
      CheckedTable table, List<NamedFiles> sources, StandardInputCopy standardInput)
      throws IOException {
    FileSelection selection = table.format().files();

    Set<DataFile> taken =
        sources.stream()
            .flatMap(
                source ->
                    source.files().stream()
                        .filter(
                            file ->
                                standardInput.is(source)
                                    || selection.takes(file.pathBelow(source.base()))))
            .collect(toSet());
    List<DataFile> visible = outsideWarehouses(sources);
    return requireAny(
        visible,
        visible.stream().filter(taken::contains).toList(),
        selection,
        NamedFiles.describe(sources));
  }

  /** As in a query, a location that does not exist has no files. */
  public static List<DataFile> of(CheckedTable table, HadoopFileSystems systems)
      throws IOException {
    FileSelection selection = table.format().files();
    if (table.locations().isEmpty()) {
      throw new IOException(
          table.name() + " has no LOCATION or no partitions, so name the files to check");
    }
    List<DataFile> visible = new ArrayList<>();
    List<DataFile> taken = new ArrayList<>();
    for (String location : new LinkedHashSet<>(table.locations())) {
      // In a LOCATION, two stars are like one.
      List<NamedFiles> found =
          NamedFiles.find(location.replaceAll("\\*+", "*"), systems).stream().toList();
      for (DataFile file : outsideWarehouses(found)) {
        visible.add(file);
        if (selection.takes(NamedFiles.locate(location).toString(), file.path().toString())) {
          taken.add(file);
        }
      }
    }
    return requireAny(
        visible,
        taken,
        selection,
        table.locations().size() == 1
            ? table.locations().get(0)
            : "the partitions of " + table.name());
  }

  private static List<DataFile> outsideWarehouses(List<NamedFiles> sources) {
    WarehouseFolders warehouses = new WarehouseFolders(sources, Optional.empty());
    return NamedFiles.filesOf(sources).stream().filter(file -> !warehouses.hold(file)).toList();
  }

  private static List<DataFile> requireAny(
      List<DataFile> visible, List<DataFile> taken, FileSelection selection, String place)
      throws IOException {
    if (visible.isEmpty()) {
      throw new IOException(
          "No files in " + place + ". Names that start with . or _ are hidden from tables");
    }
    if (taken.isEmpty()) {
      throw new IOException(selection.property() + " leaves out every file in " + place);
    }
    return taken;
  }
}
