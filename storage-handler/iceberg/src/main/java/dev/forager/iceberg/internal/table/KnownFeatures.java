package dev.forager.iceberg.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.forager.core.internal.InvalidTableException;
import java.util.EnumSet;
import java.util.Set;
import org.apache.iceberg.ContentFile;
import org.apache.iceberg.FileContent;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.IcebergBuild;
import org.apache.iceberg.PartitionField;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.transforms.UnknownTransform;

/** Refuses what the bundled Iceberg would pass over, or would fail on without naming it. */
public final class KnownFeatures {
  public static final int WRITTEN_FORMAT_VERSION = 2;

  private static final int FORMAT_VERSION_OF_JAVA_17 = 3;
  private static final Set<FileFormat> ROW_FORMATS =
      EnumSet.of(FileFormat.PARQUET, FileFormat.ORC, FileFormat.AVRO);

  private KnownFeatures() {}

  public static String library() {
    return "the bundled Iceberg " + IcebergBuild.version();
  }

  public static InvalidTableException refusal(String finding) {
    return new InvalidTableException(finding + ", which Forager does not read with " + library());
  }

  /** Comes before Iceberg parses the metadata. */
  static void checkMetadata(JsonNode metadata) {
    int version = metadata.path("format-version").asInt();
    if (version > FORMAT_VERSION_OF_JAVA_17) {
      throw refusal("The table has format version " + version);
    }
    if (version > BundledIceberg.NEWEST_FORMAT_VERSION) {
      throw new InvalidTableException(
          "The table has format version "
              + version
              + ", which needs a newer JVM: run Hive on Java 17 or later. On Java "
              + System.getProperty("java.specification.version")
              + ", Forager reads versions 1 and 2 with "
              + library());
    }
    if (metadata.path("properties").has(TableProperties.ENCRYPTION_TABLE_KEY)
        || metadata.path("encryption-keys").size() > 0) {
      throw refusal("The table uses encryption");
    }
  }

  static void checkPartitioning(TableMetadata metadata) {
    for (PartitionSpec spec : metadata.specs()) {
      for (PartitionField field : spec.fields()) {
        if (field.transform() instanceof UnknownTransform) {
          throw refusal(
              "The partition field " + field.name() + " has the transform " + field.transform());
        }
      }
    }
  }

  public static void checkWritable(TableMetadata metadata) {
    if (metadata.formatVersion() > WRITTEN_FORMAT_VERSION) {
      throw new InvalidTableException(
          "The table has format version "
              + metadata.formatVersion()
              + ", which Forager reads with "
              + library()
              + " but does not change");
    }
  }

  public static void checkFiles(FileScanTask task) {
    checkFile(task.file());
    task.deletes().forEach(KnownFeatures::checkFile);
  }

  private static void checkFile(ContentFile<?> file) {
    if (!ROW_FORMATS.contains(file.format()) && !isDeletionVector(file)) {
      throw refusal(BundledIceberg.location(file) + " has the file format " + file.format());
    }
    if (file.keyMetadata() != null && file.keyMetadata().hasRemaining()) {
      throw refusal(BundledIceberg.location(file) + " uses encryption");
    }
  }

  private static boolean isDeletionVector(ContentFile<?> file) {
    return file.content() == FileContent.POSITION_DELETES && file.format().name().equals("PUFFIN");
  }
}
