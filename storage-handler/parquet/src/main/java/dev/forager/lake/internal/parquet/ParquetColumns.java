package dev.forager.lake.internal.parquet;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/**
 * Reads the needed columns of a row group: flat ones a column at a time, which is faster, and
 * nested ones by row.
 */
final class ParquetColumns {

  private final List<ColumnAssembler> flat = new ArrayList<>();
  private final List<ColumnAssembler> nested = new ArrayList<>();
  private List<ColumnReader> flatReaders = Collections.emptyList();
  private RecordReader<Void> nestedReader;
  private int row;

  void add(ColumnMatch<Type> column, ColumnWriter writer) {
    (column.stored().source().isPrimitive() ? flat : nested)
        .add(ColumnAssembler.of(column, writer, () -> row));
  }

  void open(ParquetFileReader file, int group) throws IOException {
    if (flat.isEmpty() && nested.isEmpty()) {
      return;
    }
    file.setRequestedSchema(schema(flat).union(schema(nested)));
    PageReadStore pages = file.readRowGroup(group);
    String writer = file.getFileMetaData().getCreatedBy();
    ColumnReadStoreImpl store =
        new ColumnReadStoreImpl(pages, ColumnAssembler.root(flat), schema(flat), writer);
    flatReaders = schema(flat).getColumns().stream().map(store::getColumnReader).collect(toList());
    if (!nested.isEmpty()) {
      nestedReader =
          new ColumnIOFactory(writer)
              .getColumnIO(schema(nested))
              .getRecordReader(pages, inPlace(ColumnAssembler.root(nested)));
    }
  }

  void read(int rows) {
    for (ColumnReader reader : flatReaders) {
      int present = reader.getDescriptor().getMaxDefinitionLevel();
      for (row = 0; row < rows; row++) {
        if (reader.getCurrentDefinitionLevel() == present) {
          reader.writeCurrentValueToConverter();
        }
        reader.consume();
      }
    }
    for (row = 0; nestedReader != null && row < rows; row++) {
      nestedReader.read();
    }
  }

  private static MessageType schema(List<ColumnAssembler> columns) {
    return new MessageType("record", columns.stream().map(column -> column.type).collect(toList()));
  }

  private static RecordMaterializer<Void> inPlace(GroupConverter root) {
    return new RecordMaterializer<Void>() {
      @Override
      public Void getCurrentRecord() {
        return null;
      }

      @Override
      public GroupConverter getRootConverter() {
        return root;
      }
    };
  }
}
