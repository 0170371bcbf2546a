package dev.forager.iceberg.internal.read;

import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.KnownFeatures;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.Schema;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.mapping.MappedFields;
import org.apache.iceberg.mapping.NameMapping;
import org.apache.iceberg.orc.ORCSchemaUtil;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.TypeDescription;

/** The schema of an ORC file. Iceberg keeps its own way of giving it field ids to itself. */
final class OrcSchema {
  private static final String FIELD_ID = "iceberg.id";

  private final TypeDescription stored;

  OrcSchema(InputFile file, IcebergFiles files) throws IOException {
    try (Reader footer =
        OrcFile.createReader(
            files.confined(file.location()),
            OrcFile.readerOptions(new Configuration(false)).filesystem(files.fileSystem()))) {
      // Without their keys, ORC would give masks in place of the values.
      if (footer.getColumnEncryptionKeys().length > 0) {
        throw KnownFeatures.refusal(file.location() + " uses encryption");
      }
      stored = footer.getSchema();
    }
  }

  boolean hasIds() {
    return stored.getChildren().stream()
        .anyMatch(column -> column.getAttributeValue(FIELD_ID) != null);
  }

  void apply(NameMapping mapping) {
    apply(mapping.asMappedFields(), stored);
  }

  private static void apply(MappedFields mapping, TypeDescription parent) {
    List<String> names = namesOfParts(parent);
    for (int i = 0; mapping != null && i < names.size(); i++) {
      Integer id = mapping.id(names.get(i));
      if (id != null) {
        TypeDescription part = parent.getChildren().get(i);
        part.setAttribute(FIELD_ID, id.toString());
        apply(mapping.field(id).nestedMapping(), part);
      }
    }
  }

  private static List<String> namesOfParts(TypeDescription type) {
    switch (type.getCategory()) {
      case STRUCT:
        return type.getFieldNames();
      case LIST:
        return Collections.singletonList("element");
      case MAP:
        return Arrays.asList("key", "value");
      default:
        return Collections.emptyList();
    }
  }

  /** Leaves out the fields that have no id. */
  Schema toIceberg() {
    return ORCSchemaUtil.convert(stored);
  }
}
