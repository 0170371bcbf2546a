package dev.forager.hudi.internal;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.parquet.ParquetTypes;
import dev.forager.lake.internal.type.StoredType;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.parquet.schema.Type;

/** Shows the columns of a Parquet file under the names and types that its table has now. */
final class BaseFileColumns implements Serializable {
  /** For a file that is read without its table. */
  static final BaseFileColumns AS_WRITTEN = new BaseFileColumns(null, Collections.emptyMap());

  private static final long serialVersionUID = 1L;

  private final String tableSchema;
  private final HashMap<String, String> changedNames;

  /**
   * Takes the table's Avro schema as JSON, and by its path in the file the new name of each renamed
   * field. A dropped one has the empty name, which no declared one has.
   */
  BaseFileColumns(String tableSchema, Map<String, String> changedNames) {
    this.tableSchema = tableSchema;
    this.changedNames = new HashMap<>(changedNames);
  }

  HoodieSchema tableSchema() {
    return HoodieSchema.parse(tableSchema);
  }

  StoredType<Type> of(ParquetFile file) {
    return of(file, AvroValues::typeOf);
  }

  StoredType<Type> of(ParquetFile file, ColumnType declared) {
    return of(file, schema -> AvroValues.typeOf(schema, declared));
  }

  private StoredType<Type> of(ParquetFile file, Function<Schema, StoredType<Schema>> tableType) {
    return current(
        new ParquetTypes(Type::getName).of(file.schema()),
        "",
        Optional.ofNullable(tableSchema).map(json -> tableType.apply(tableSchema().toAvroSchema())),
        new SparkCalendar(file.footer()));
  }

  private StoredType<Type> current(
      StoredType<Type> written,
      String path,
      Optional<StoredType<Schema>> inTable,
      SparkCalendar calendar) {
    Optional<StoredType<Schema>> counterpart =
        inTable.filter(
            type ->
                written.type().isNested()
                    ? type.type().is(written.type().kind())
                    : !type.type().isNested());
    if (!written.type().isNested()) {
      StoredType<Type> corrected = calendar.corrected(written);
      return counterpart.map(type -> TypePromotions.of(corrected, type)).orElse(corrected);
    }
    List<String> names = new ArrayList<>();
    List<StoredType<Type>> parts = new ArrayList<>();
    for (int i = 0; i < written.children().size(); i++) {
      String partPath = Field.pathBelow(path, written.type().fields().get(i).name());
      String name = changedNames.getOrDefault(partPath, written.type().fields().get(i).name());
      Optional<StoredType<Schema>> part = counterpart.flatMap(type -> partOf(type, name));
      names.add(counterpart.isPresent() && !part.isPresent() ? "" : name);
      parts.add(current(written.children().get(i), partPath, part, calendar));
    }
    return written.withParts(names, parts);
  }

  private static Optional<StoredType<Schema>> partOf(StoredType<Schema> owner, String name) {
    List<String> names = owner.names();
    int exact = names.indexOf(name);
    return exact >= 0
        ? Optional.of(owner.children().get(exact))
        : IntStream.range(0, names.size())
            .filter(i -> names.get(i).equalsIgnoreCase(name))
            .mapToObj(owner.children()::get)
            .findFirst();
  }
}
