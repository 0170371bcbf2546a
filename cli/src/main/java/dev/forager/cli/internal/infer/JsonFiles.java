package dev.forager.cli.internal.infer;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.text.Plurals;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.infer.InferredTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.metadata.VirtualColumn;

/** Defines a table over local JSON files. */
final class JsonFiles {
  private JsonFiles() {}

  static CreateTable definition(Path location, Consumer<String> warnings) throws IOException {
    if (!Files.isDirectory(location) && DataFile.isHidden(location)) {
      throw new IOException("Hadoop hides files whose names start with . or _: rename " + location);
    }
    List<DataFile> files = DataFile.under(location);
    SideFiles sideFiles = SideFiles.among(files);
    List<FileRange> filled =
        files.stream()
            .filter(file -> file.bytes() > 0 && !sideFiles.include(file))
            .map(DataFile::whole)
            .toList();
    if (filled.isEmpty()) {
      throw new IOException(
          "Found no data in "
              + location
              + ". Empty files and names that start with . or _ are left out");
    }
    PartitionFolders partitions = PartitionFolders.of(location, files);
    Set<String> reserved = new HashSet<>(partitions.columns());
    VirtualColumn.VIRTUAL_COLUMN_NAMES.forEach(name -> reserved.add(name.toLowerCase(Locale.ROOT)));
    InferredTable table = JsonFormat.infer(filled, reserved, warnings);
    Map<String, String> properties = new TreeMap<>(table.properties());
    if (!sideFiles.globs().isEmpty()) {
      properties.put(JsonProperties.EXCLUDED_FILES.name(), String.join(",", sideFiles.globs()));
    }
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
        partitions,
        "STORED AS FORAGER_JSON",
        location,
        properties);
  }
}
