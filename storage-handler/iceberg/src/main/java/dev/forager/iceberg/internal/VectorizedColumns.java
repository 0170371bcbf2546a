package dev.forager.iceberg.internal;

import static java.util.stream.Collectors.toSet;

import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.parquet.ParquetTypes;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.vector.Batch;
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
final class VectorizedColumns implements FileColumns {
  private final ParquetFile file;
  private final Set<Integer> fieldIds;
  private long firstPosition;

  VectorizedColumns(FileScanTask range, Piece piece, TableFiles files, Scan scan, Batch batch)
      throws IOException {
    String location = Library.location(range.file());
    file = new ParquetFile(files.confined(location), range.start(), range.length(), files.conf());
    try {
      MessageType withIds =
          ParquetSchemaUtil.hasIds(file.schema())
              ? file.schema()
              : ParquetSchemaUtil.applyNameMapping(file.schema(), piece.nameMappingFor(location));
      Match<Type> match =
          Match.of(
                  scan.table().columns(),
                  new ParquetTypes(field -> currentName(field, piece.schema)).of(withIds))
              .checkReadable("the Iceberg file " + location, type -> false);
      file.pushDown(scan, match);
      batch.targets().forEach((index, target) -> file.fill(match.parts().get(index), target));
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

  private static Set<Integer> fieldIds(Match<Type> match) {
    return match
        .all()
        .filter(Match::isStored)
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
