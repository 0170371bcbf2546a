package dev.forager.cli.internal.infer;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.type.Field;
import dev.forager.hudi.internal.HudiFolder;
import dev.forager.iceberg.internal.catalog.IcebergFolder;
import dev.forager.paimon.internal.PaimonFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * Defines the Paimon, Hudi or Iceberg table in a folder, with the columns that its own library
 * reports.
 */
final class LakeFolder {
  private static final Pattern ICEBERG_METADATA =
      Pattern.compile("v?(\\d{1,18})[-.].*metadata\\.json(\\.gz)?");

  private final Path folder;
  private final Consumer<String> warnings;

  LakeFolder(Path folder, Consumer<String> warnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  Optional<CreateTable> definition() throws IOException {
    if (Files.isDirectory(folder.resolve(".hoodie"))) {
      return Optional.of(hudi());
    }
    if (!matching("schema", Pattern.compile("schema-\\d+")).isEmpty()) {
      return Optional.of(
          define(
              "A Paimon table.",
              PaimonFolder.columns(hadoopPath(), new Configuration()),
              PartitionFolders.none(folder),
              "STORED BY 'dev.forager.paimon.PaimonStorageHandler'",
              Map.of()));
    }
    List<File> metadata = matching("metadata", ICEBERG_METADATA);
    if (!metadata.isEmpty()) {
      return Optional.of(
          iceberg(
              Collections.max(
                  metadata,
                  Comparator.comparingLong(LakeFolder::version)
                      .thenComparingLong(File::lastModified))));
    }
    if (Files.isDirectory(folder.resolve("_delta_log"))) {
      throw new IOException(folder + " is a Delta Lake table, which Forager does not read");
    }
    return Optional.empty();
  }

  /** With no partitions declared, a table reads all of them, later ones too. */
  private CreateTable hudi() throws IOException {
    HudiFolder table = new HudiFolder(hadoopPath(), new Configuration());
    List<String> onlyInPaths = table.columnsLeftOutOfFiles();
    PartitionFolders partitions =
        onlyInPaths.isEmpty()
            ? PartitionFolders.none(folder)
            : PartitionFolders.of(folder, DataFile.under(folder));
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

  private CreateTable iceberg(File newest) throws IOException {
    String pointer = "file:" + newest;
    boolean isHadoopCatalogs = newest.getName().startsWith("v");
    return define(
        isHadoopCatalogs
            ? "An Iceberg table of a HadoopCatalog, which is read as it is at each query."
            : "An Iceberg table, as of its newest metadata file. Only its catalog knows whether that is the current one.",
        IcebergFolder.columns(hadoopPath(), pointer, new Configuration()),
        PartitionFolders.none(folder),
        "STORED BY 'dev.forager.iceberg.IcebergStorageHandler'",
        isHadoopCatalogs ? Map.of() : Map.of("metadata_location", pointer));
  }

  private static long version(File metadata) {
    return Long.parseLong(ICEBERG_METADATA.matcher(metadata.getName()).replaceFirst("$1"));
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
    return new CreateTable(remark, columns, partitions, storage, folder, properties);
  }

  private List<File> matching(String subfolder, Pattern name) {
    File[] files =
        folder
            .resolve(subfolder)
            .toFile()
            .listFiles(file -> name.matcher(file.getName()).matches());
    return files == null ? List.of() : List.of(files);
  }

  private org.apache.hadoop.fs.Path hadoopPath() {
    return new org.apache.hadoop.fs.Path("file:" + folder);
  }
}
