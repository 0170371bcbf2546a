package dev.forager.iceberg.internal.read;

import static java.util.stream.Collectors.toSet;

import dev.forager.core.internal.column.Batch;
import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.parquet.ParquetTypes;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.Schema;
import org.apache.iceberg.parquet.ParquetSchemaUtil;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/** The columns of a Parquet file. Its fields go by the names that their ids have now. */
final class VectorizedColumns implements DataFileColumns {
  private final ParquetFile file;
  private final Set<Integer> fieldIds;
  private long firstPosition;

  VectorizedColumns(
      FileScanTask range, IcebergSplit split, IcebergFiles files, LakeScan scan, Batch batch)
      throws IOException {
    String location = BundledIceberg.location(range.file());
    file = new ParquetFile(files.confined(location), range.start(), range.length(), files.conf());
    try {
      MessageType withIds =
          ParquetSchemaUtil.hasIds(file.schema())
              ? file.schema()
              : ParquetSchemaUtil.applyNameMapping(file.schema(), split.nameMappingFor(location));
      ColumnMatch<Type> match =
          ColumnMatch.of(
                  scan.table().columns(),
                  new ParquetTypes(field -> currentName(field, split.schema)).of(withIds))
              .checkReadable("the Iceberg file " + location, type -> false);
      file.pushDown(scan.filter(), match);
      batch.writers().forEach((index, writer) -> file.fill(match.parts().get(index), writer));
      fieldIds = fieldIds(match);
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** A dropped field gets the empty name, which no declared one has. */
  private static String currentName(Type field, Schema schema) {
    NestedField current = field.getId() == null ? null : schema.findField(field.getId().intValue());
    return current == null ? "" : current.name();
  }

  private static Set<Integer> fieldIds(ColumnMatch<Type> match) {
    return match
        .all()
        .filter(ColumnMatch::isStored)
        .map(part -> part.stored().source().getId())
        .filter(Objects::nonNull)
        .map(Type.ID::intValue)
        .collect(toSet());
  }

  @Override
  public boolean has(int fieldId) {
    return fieldIds.contains(fieldId);
  }

  @Override
  public int read() throws IOException {
    int rows = file.read();
    firstPosition = file.position() - rows;
    return rows;
  }

  @Override
  public long positionOf(int row) {
    return firstPosition + row;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
