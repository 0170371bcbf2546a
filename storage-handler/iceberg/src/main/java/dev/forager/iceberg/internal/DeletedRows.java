package dev.forager.iceberg.internal;

import java.io.IOException;
import java.util.Map;
import java.util.function.LongPredicate;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.MetadataColumns;
import org.apache.iceberg.Schema;
import org.apache.iceberg.data.BaseDeleteLoader;
import org.apache.iceberg.data.DeleteLoader;
import org.apache.iceberg.data.GenericDeleteFilter;
import org.apache.iceberg.data.IdentityPartitionConverters;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.parquet.GenericParquetReaders;
import org.apache.iceberg.deletes.PositionDeleteIndex;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.parquet.Parquet;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.util.PartitionUtil;
import org.roaringbitmap.longlong.Roaring64Bitmap;

/** Has Iceberg find the rows of a range that its delete files name. */
final class DeletedRows extends GenericDeleteFilter {
  private final FileScanTask range;
  private final Piece piece;

  DeletedRows(FileScanTask range, Piece piece, TableFiles files) {
    super(
        files,
        range,
        piece.deleteKeys,
        TypeUtil.join(piece.deleteKeys, new Schema(MetadataColumns.ROW_POSITION)));
    this.range = range;
    this.piece = piece;
  }

  /** Without a pool, the files are read as the task's user. */
  @Override
  protected DeleteLoader newDeleteLoader() {
    return new BaseDeleteLoader(this::loadInputFile, null);
  }

  LongPredicate positions() throws IOException {
    for (DeleteFile file : range.deletes()) {
      if (file.format() == FileFormat.ORC) {
        throw new IOException(
            "Cannot read " + file.path() + ": delete files in ORC are not supported");
      }
    }
    Roaring64Bitmap byValue = new Roaring64Bitmap();
    if (hasEqDeletes()) {
      try (CloseableIterable<Record> deleted = findEqualityDeleteRows(keys())) {
        deleted.forEach(row -> byValue.addLong(pos(row)));
      }
    }
    PositionDeleteIndex byPosition =
        hasPosDeletes() ? deletedRowPositions() : PositionDeleteIndex.empty();
    return position -> byPosition.isDeleted(position) || byValue.contains(position);
  }

  @Override
  protected long pos(Record row) {
    return row.get(row.size() - 1, Long.class);
  }

  private CloseableIterable<Record> keys() {
    Map<Integer, ?> partition =
        PartitionUtil.constantsMap(range, IdentityPartitionConverters::convertConstant);
    Parquet.ReadBuilder read =
        Parquet.read(getInputFile(range.file().path().toString()))
            .project(requiredSchema())
            .split(range.start(), range.length())
            .createReaderFunc(
                stored -> GenericParquetReaders.buildReader(requiredSchema(), stored, partition));
    piece.nameMapping().ifPresent(read::withNameMapping);
    return read.build();
  }
}
