package dev.forager.iceberg.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.FailureMessages;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableMetadataParser;
import org.apache.iceberg.TableMetadataParser.Codec;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.util.JsonUtil;

/** Reads a table's metadata, unless it has a feature that Forager does not know. */
public final class MetadataFile {
  private MetadataFile() {}

  public static TableMetadata read(String location, IcebergFiles files) {
    try {
      InputFile file = files.newInputFile(location);
      JsonNode json = json(file);
      KnownFeatures.checkMetadata(json);
      TableMetadata metadata = parse(file, json);
      KnownFeatures.checkPartitioning(metadata);
      return metadata;
    } catch (IOException | RuntimeException e) {
      throw new InvalidTableException(
          "Cannot read the Iceberg metadata in " + location + ": " + FailureMessages.describe(e));
    }
  }

  private static JsonNode json(InputFile file) throws IOException {
    boolean isGzip = Codec.fromFileName(file.location()) == Codec.GZIP;
    try (InputStream stored = file.newStream();
        InputStream text = isGzip ? new GZIPInputStream(stored) : stored) {
      return JsonUtil.mapper().readValue(text, JsonNode.class);
    }
  }

  private static TableMetadata parse(InputFile file, JsonNode json) throws IOException {
    try {
      return TableMetadataParser.fromJson(file, json);
    } catch (RuntimeException e) {
      throw new IOException("It has something that " + KnownFeatures.library() + " rejects", e);
    }
  }
}
