package dev.forager.iceberg.internal.read;

import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.iceberg.internal.table.IcebergFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.MetadataColumns;
import org.apache.iceberg.Schema;
import org.apache.iceberg.StructLike;
import org.apache.iceberg.data.BaseDeleteLoader;
import org.apache.iceberg.data.DeleteFilter;
import org.apache.iceberg.data.DeleteLoader;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.deletes.PositionDeleteIndex;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.util.StructLikeSet;
import org.roaringbitmap.longlong.Roaring64Bitmap;

/** Has Iceberg find the rows of a range that its delete files name. */
final class DeletedRows extends DeleteFilter<StructLike> {
  private final FileScanTask range;
  private final IcebergSplit split;
  private final IcebergFiles files;
  private final Schema keys;

  private DeletedRows(FileScanTask range, Schema keys, IcebergSplit split, IcebergFiles files) {
    super(
        BundledIceberg.location(range.file()),
        range.deletes(),
        keys,
        TypeUtil.join(keys, new Schema(MetadataColumns.ROW_POSITION)));
    this.range = range;
    this.keys = keys;
    this.split = split;
    this.files = files;
  }

  /** Tests a row's position in its file. */
  static LongPredicate of(FileScanTask range, IcebergSplit split, IcebergFiles files)
      throws IOException {
    if (range.deletes().isEmpty()) {
      return position -> false;
    }
    DeletedRows deletes = new DeletedRows(range, split.deleteKeys.flatSchema(), split, files);
    PositionDeleteIndex byPosition =
        deletes.hasPosDeletes() ? deletes.deletedRowPositions() : PositionDeleteIndex.empty();
    Roaring64Bitmap byValue = deletes.hasEqDeletes() ? deletes.byValue() : new Roaring64Bitmap();
    return position -> byPosition.isDeleted(position) || byValue.contains(position);
  }

  private Roaring64Bitmap byValue() throws IOException {
    RecordFile file = new RecordFile(range.file(), split.deleteKeys.fieldsOf(keys), split, files);
    Function<Record, StructLike> keysOf =
        split.deleteKeys.flattening(keys, file, AbsentValues.in(range));
    Predicate<StructLike> isKept = eqDeletedRowFilter();
    Roaring64Bitmap deleted = new Roaring64Bitmap();
    try (CloseableIterable<Record> records =
        file.read(range.start(), range.length(), Expressions.alwaysTrue())) {
      for (Record record : records) {
        if (!isKept.test(keysOf.apply(record))) {
          deleted.addLong(RecordFile.positionOf(record));
        }
      }
    }
    return deleted;
  }

  @Override
  protected StructLike asStructLike(StructLike row) {
    return row;
  }

  @Override
  protected InputFile getInputFile(String location) {
    return files.newInputFile(location);
  }

  @Override
  protected DeleteLoader newDeleteLoader() {
    // Without a pool, the files are read as the task's user.
    return new BaseDeleteLoader(files::rowFile, null) {
      @Override
      public StructLikeSet loadEqualityDeletes(Iterable<DeleteFile> deletes, Schema theirKeys) {
        StructLikeSet deleted = StructLikeSet.create(theirKeys.asStruct());
        try {
          for (DeleteFile file : deletes) {
            addKeys(file, theirKeys, deleted);
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
        return deleted;
      }
    };
  }

  private void addKeys(DeleteFile deletes, Schema theirKeys, StructLikeSet deleted)
      throws IOException {
    RecordFile file = new RecordFile(deletes, split.deleteKeys.fieldsOf(theirKeys), split, files);
    Function<Record, StructLike> keysOf =
        split.deleteKeys.flattening(
            theirKeys,
            file,
            key -> {
              throw new IllegalArgumentException(
                  "Cannot read "
                      + BundledIceberg.location(deletes)
                      + ": it lacks its key "
                      + key.name());
            });
    try (CloseableIterable<Record> records = file.readAll()) {
      records.forEach(record -> deleted.add(keysOf.apply(record)));
    }
  }
}
