package dev.forager.cli.internal.infer;

import dev.forager.cli.internal.input.NamedFiles;
import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.type.Field;
import dev.forager.hudi.internal.HudiFolder;
import dev.forager.iceberg.internal.catalog.IcebergFolder;
import dev.forager.paimon.internal.PaimonFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * Defines the Paimon, Hudi or Iceberg table in a folder, with the columns that its own library
 * reports.
 */
final class LakeFolder {
  private static final Pattern ICEBERG_METADATA =
      Pattern.compile("v?(\\d{1,18})[-.].*metadata\\.json(\\.gz)?");

  private final NamedFiles source;
  private final Path folder;
  private final Configuration configuration;
  private final Consumer<String> warnings;

  LakeFolder(NamedFiles source, Configuration configuration, Consumer<String> warnings) {
    this.source = source;
    folder = source.base();
    this.configuration = configuration;
    this.warnings = warnings;
  }

  Optional<CreateTable> definition() throws IOException {
    if (has(".hoodie")) {
      return Optional.of(hudi());
    }
    if (!matching("schema", Pattern.compile("schema-\\d+")).isEmpty()) {
      return Optional.of(
          define(
              "A Paimon table.",
              PaimonFolder.columns(folder, configuration),
              PartitionFolders.none(folder),
              "STORED BY 'dev.forager.paimon.PaimonStorageHandler'",
              Map.of()));
    }
    List<FileStatus> metadata = matching("metadata", ICEBERG_METADATA);
    if (!metadata.isEmpty()) {
      return Optional.of(
          iceberg(
              Collections.max(
                  metadata,
                  Comparator.comparingLong(LakeFolder::version)
                      .thenComparingLong(FileStatus::getModificationTime))));
    }
    if (has("_delta_log")) {
      throw new IOException(folder + " is a Delta Lake table, which Forager does not read");
    }
    return Optional.empty();
  }

  /** With no partitions declared, a table reads all of them, later ones too. */
  private CreateTable hudi() throws IOException {
    HudiFolder table = new HudiFolder(folder, configuration);
    List<String> onlyInPaths = table.columnsLeftOutOfFiles();
    PartitionFolders partitions =
        onlyInPaths.isEmpty()
            ? PartitionFolders.none(folder)
            : PartitionFolders.of(folder, source.files());
    if (partitions.columns().size() != onlyInPaths.size()) {
      throw new IOException(
          "The files of "
              + folder
              + " lack the partition columns "
              + onlyInPaths
              + ", and its folders do not have one level for each");
    }
    return define(
        "A Hudi table.",
        table.columns(),
        partitions.named(onlyInPaths),
        "STORED AS FORAGER_HUDI",
        Map.of());
  }

  private CreateTable iceberg(FileStatus newest) throws IOException {
    String pointer = newest.getPath().toString();
    boolean isHadoopCatalogs = newest.getPath().getName().startsWith("v");
    return define(
        isHadoopCatalogs
            ? "An Iceberg table of a HadoopCatalog, which is read as it is at each query."
            : "An Iceberg table, as of its newest metadata file. Only its catalog knows whether that is the current one.",
        IcebergFolder.columns(folder, pointer, configuration),
        PartitionFolders.none(folder),
        "STORED BY 'dev.forager.iceberg.IcebergStorageHandler'",
        isHadoopCatalogs ? Map.of() : Map.of("metadata_location", pointer));
  }

  private static long version(FileStatus metadata) {
    return Long.parseLong(
        ICEBERG_METADATA.matcher(metadata.getPath().getName()).replaceFirst("$1"));
  }

  private CreateTable define(
      String remark,
      Map<String, Optional<TypeInfo>> stored,
      PartitionFolders partitions,
      String storage,
      Map<String, String> properties) {
    List<Field> columns = new ArrayList<>();
    stored.forEach(
        (name, type) ->
            type.ifPresentOrElse(
                known -> columns.add(new Field(name, HiveTypes.toType(known))),
                () ->
                    warnings.accept(
                        "The column "
                            + Excerpts.printable(name)
                            + " is left out, since Hive has no type for it.")));
    columns.removeIf(column -> partitions.columns().contains(column.name()));
    return new CreateTable(
        remark, columns, storage, TablePlace.inFolder(partitions, List.of()), true, properties);
  }

  private boolean has(String subfolder) throws IOException {
    return source.system().exists(new Path(folder, subfolder));
  }

  private List<FileStatus> matching(String subfolder, Pattern name) throws IOException {
    return has(subfolder)
        ? List.of(
            source
                .system()
                .listStatus(
                    new Path(folder, subfolder), file -> name.matcher(file.getName()).matches()))
        : List.of();
  }
}
