package dev.forager.hudi.internal;

import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.parquet.ParquetTypes;
import dev.forager.lake.internal.type.Hierarchy;
import dev.forager.lake.internal.type.StoredType;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.parquet.schema.Type;

/** Shows the columns of a Parquet file under the names and types that its table has now. */
final class FileColumns implements Serializable {
  /** For a file that is read without its table. */
  static final FileColumns AS_WRITTEN = new FileColumns(null, Collections.emptyMap());

  private static final long serialVersionUID = 1L;

  private final String tableSchema;
  private final HashMap<String, String> changedNames;

  /**
   * Takes the table's Avro schema as JSON, and by its path in the file the new name of each renamed
   * field. A dropped one has the empty name, which no declared one has.
   */
  FileColumns(String tableSchema, Map<String, String> changedNames) {
    this.tableSchema = tableSchema;
    this.changedNames = new HashMap<>(changedNames);
  }

  HoodieSchema tableSchema() {
    return HoodieSchema.parse(tableSchema);
  }

  StoredType<Type> of(ParquetFile file) {
    return current(
        new ParquetTypes(Type::getName).of(file.schema()),
        "",
        Optional.ofNullable(tableSchema)
            .map(json -> AvroValues.typeOf(tableSchema().toAvroSchema())),
        new SparkCalendar(file.footer()));
  }

  private StoredType<Type> current(
      StoredType<Type> written,
      String path,
      Optional<StoredType<Schema>> inTable,
      SparkCalendar calendar) {
    Optional<StoredType<Schema>> counterpart =
        inTable.filter(type -> type.category() == written.category());
    if (written.primitive() != null) {
      StoredType<Type> corrected = calendar.corrected(written);
      return counterpart.map(type -> Promotions.of(corrected, type)).orElse(corrected);
    }
    List<String> names = new ArrayList<>();
    List<StoredType<Type>> parts = new ArrayList<>();
    for (int i = 0; i < written.names().size(); i++) {
      String partPath = Hierarchy.below(path, written.names().get(i));
      String name = changedNames.getOrDefault(partPath, written.names().get(i));
      Optional<StoredType<Schema>> part = counterpart.flatMap(type -> partOf(type, name));
      names.add(counterpart.isPresent() && !part.isPresent() ? "" : name);
      parts.add(current(written.children().get(i), partPath, part, calendar));
    }
    return written.withParts(names, parts);
  }

  private static Optional<StoredType<Schema>> partOf(StoredType<Schema> owner, String name) {
    int exact = owner.names().indexOf(name);
    return exact >= 0
        ? Optional.of(owner.children().get(exact))
        : IntStream.range(0, owner.names().size())
            .filter(i -> owner.names().get(i).equalsIgnoreCase(name))
            .mapToObj(owner.children()::get)
            .findFirst();
  }
}
