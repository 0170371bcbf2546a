package dev.forager.paimon.internal.format;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.data.columnar.ColumnVector;
import org.apache.paimon.data.columnar.ColumnarRow;
import org.apache.paimon.data.columnar.VectorizedColumnBatch;
import org.apache.paimon.data.columnar.VectorizedRowIterator;
import org.apache.paimon.data.shredding.MapSharedShreddingReadPlanFactory;
import org.apache.paimon.data.shredding.ShreddingReadPlan;
import org.apache.paimon.format.FormatReaderFactory;
import org.apache.paimon.format.fs.HadoopReadOnlyFileSystem;
import org.apache.paimon.format.orc.OrcReaderFactory;
import org.apache.paimon.format.orc.OrcTypeUtil;
import org.apache.paimon.format.orc.filter.OrcFilters;
import org.apache.paimon.format.orc.filter.OrcPredicateFunctionVisitor;
import org.apache.paimon.format.orc.reader.AbstractOrcColumnVector;
import org.apache.paimon.format.shredding.ShreddingFormatReader;
import org.apache.paimon.format.shredding.ShreddingReadPlanFactories;
import org.apache.paimon.predicate.Predicate;
import org.apache.paimon.reader.FileRecordIterator;
import org.apache.paimon.reader.FileRecordReader;
import org.apache.paimon.shade.org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.paimon.shade.org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.paimon.shade.org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;
import org.apache.paimon.shade.org.apache.orc.OrcFile;
import org.apache.paimon.shade.org.apache.orc.Reader;
import org.apache.paimon.shade.org.apache.orc.RecordReader;
import org.apache.paimon.shade.org.apache.orc.TypeDescription;
import org.apache.paimon.shade.org.apache.orc.impl.ReaderImpl;
import org.apache.paimon.shade.org.apache.orc.impl.RecordReaderImpl;
import org.apache.paimon.types.RowType;
import org.apache.paimon.utils.IOUtils;

/** Reads an ORC file with its wall-clock times in UTC, for which Paimon's reader has no option. */
final class UtcOrcReader implements FileRecordReader<InternalRow> {
  private final FormatReaderFactory.Context source;
  private final ReaderImpl file;
  private final TypeDescription schema;
  private final RowType convertedAs;
  private final int batchSize;
  private final RecordReader rows;

  /** Paimon may read ahead on another thread while it still holds a batch. */
  private final Queue<VectorizedRowBatch> released = new ConcurrentLinkedQueue<>();

  private UtcOrcReader(
      FormatReaderFactory.Context source,
      ReaderImpl file,
      Reader.Options options,
      RowType convertedAs,
      int batchSize)
      throws IOException {
    this.source = source;
    this.file = file;
    this.convertedAs = convertedAs;
    this.batchSize = batchSize;
    schema = options.getSchema();
    rows = new RecordReaderImpl(file, options, source.selection());
  }

  static FileRecordReader<InternalRow> open(
      FormatReaderFactory.Context source,
      Configuration conf,
      RowType columns,
      UnaryOperator<RowType> asConverted,
      List<Predicate> filters,
      int batchSize)
      throws IOException {
    ReaderImpl file =
        new ReaderImpl(
            new Path(source.filePath().toUri()),
            OrcFile.readerOptions(conf)
                .filesystem(new HadoopReadOnlyFileSystem(source.fileIO()))
                .useUTCTimestamp(true));
    try {
      ShreddingReadPlan maps =
          ShreddingReadPlanFactories.createReadPlan(
              columns,
              OrcReaderFactory.readFieldMetadata(file),
              null,
              Collections.singletonList(new MapSharedShreddingReadPlanFactory(columns)));
      RowType stored = maps.physicalRowType();
      // Paimon finds deleted rows by their positions, so only whole row groups may be skipped.
      Reader.Options options =
          new Reader.Options()
              .schema(OrcTypeUtil.convertToOrcSchema(stored))
              .useSelected(false)
              .allowSARGToFilter(false);
      allOf(filters).ifPresent(filter -> options.searchArgument(filter, new String[0]));
      UtcOrcReader reader =
          new UtcOrcReader(source, file, options, asConverted.apply(stored), batchSize);
      return maps.isIdentity() ? reader : new ShreddingFormatReader(reader, maps);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(file);
      throw e;
    }
  }

  private static Optional<SearchArgument> allOf(List<Predicate> filters) {
    if (filters == null) {
      return Optional.empty();
    }
    List<OrcFilters.Predicate> translated =
        filters.stream()
            .map(filter -> filter.visit(OrcPredicateFunctionVisitor.VISITOR))
            .filter(Optional::isPresent)
            .map(Optional::get)
            .collect(toList());
    if (translated.isEmpty()) {
      return Optional.empty();
    }
    SearchArgument.Builder all = SearchArgumentFactory.newBuilder().startAnd();
    translated.forEach(filter -> filter.add(all));
    return Optional.of(all.end().build());
  }

  @Override
  public FileRecordIterator<InternalRow> readBatch() throws IOException {
    VectorizedRowBatch batch =
        released.isEmpty() ? schema.createRowBatch(batchSize) : released.remove();
    long position = rows.getRowNumber();
    if (!rows.nextBatch(batch)) {
      return null;
    }
    ColumnVector[] columns = new ColumnVector[convertedAs.getFieldCount()];
    for (int i = 0; i < columns.length; i++) {
      columns[i] =
          AbstractOrcColumnVector.createPaimonVector(
              batch.cols[i], batch, convertedAs.getTypeAt(i), false);
    }
    ColumnarRow row = new ColumnarRow(new VectorizedColumnBatch(columns));
    row.batch().setNumRows(batch.size);
    row.setFileIO(source.fileIO());
    VectorizedRowIterator iterator =
        new VectorizedRowIterator(source.filePath(), row, () -> released.add(batch));
    iterator.reset(position);
    return iterator;
  }

  @Override
  public void close() throws IOException {
    try {
      rows.close();
    } finally {
      file.close();
    }
  }
}
