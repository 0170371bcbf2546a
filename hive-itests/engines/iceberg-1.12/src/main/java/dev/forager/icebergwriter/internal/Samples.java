package dev.forager.icebergwriter.internal;

import static org.apache.iceberg.types.Types.NestedField.optional;

import dev.forager.iceberg.evolution.TypeEvolution;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.Schema;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.expressions.Literal;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.variants.Variant;
import org.apache.iceberg.variants.Variants;

/** Writes sample tables into the given folder. Each has the same rows in every file format. */
public final class Samples {
  private static final List<FileFormat> FORMATS =
      List.of(FileFormat.PARQUET, FileFormat.ORC, FileFormat.AVRO);
  private static final Type INT = Types.IntegerType.get();
  private static final Type STRING = Types.StringType.get();

  /** The clocks of St. John's, where the tests run, skipped this time. */
  private static final LocalDateTime SKIPPED = LocalDateTime.of(2024, 3, 10, 2, 30, 0, 123_456_000);

  private Samples() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    types(folder.resolve("types"));
    evolved(folder.resolve("evolved"));
    deletes(folder.resolve("deletes"));
    defaults(folder.resolve("defaults"));
    newTypes(folder.resolve("new_types"));
  }

  /** The first column, which is the file format of the row, and then the given ones. */
  private static Schema schema(Types.NestedField... columns) {
    return new Schema(
        Stream.concat(Stream.of(optional(100, "format", STRING)), Stream.of(columns)).toList());
  }

  private static ByteBuffer bytes(String text) {
    return ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
  }

  private static void types(Path folder) throws IOException {
    Type point = Types.StructType.of(optional(23, "x", Types.TimestampType.withoutZone()));
    Sample sample =
        new Sample(
            folder,
            2,
            schema(
                optional(1, "b", Types.BooleanType.get()),
                optional(2, "i", INT),
                optional(3, "l", Types.LongType.get()),
                optional(4, "f", Types.FloatType.get()),
                optional(5, "d", Types.DoubleType.get()),
                optional(6, "small", Types.DecimalType.of(5, 2)),
                optional(7, "big", Types.DecimalType.of(38, 1)),
                optional(8, "dt", Types.DateType.get()),
                optional(9, "t", Types.TimeType.get()),
                optional(10, "ts", Types.TimestampType.withoutZone()),
                optional(11, "tz", Types.TimestampType.withZone()),
                optional(12, "s", STRING),
                optional(13, "u", Types.UUIDType.get()),
                optional(14, "fx", Types.FixedType.ofLength(2)),
                optional(15, "bin", Types.BinaryType.get()),
                optional(16, "m", Types.MapType.ofOptional(20, 21, STRING, INT)),
                optional(17, "points", Types.ListType.ofOptional(22, point))));
    Map<String, Integer> unsorted = new LinkedHashMap<>();
    unsorted.put("z", 1);
    unsorted.put("a", null);
    for (FileFormat format : FORMATS) {
      sample.append(
          format,
          List.of(
              sample.row(format.name()),
              sample.row(
                  format.name(),
                  true,
                  Integer.MIN_VALUE,
                  Long.MAX_VALUE,
                  0.1f,
                  Double.NaN,
                  new BigDecimal("-1.50"),
                  new BigDecimal("1234567890123456789012345678901234567.8"),
                  LocalDate.of(1000, 1, 1),
                  LocalTime.of(12, 0, 0, 500_000_000),
                  SKIPPED,
                  SKIPPED.atOffset(ZoneOffset.UTC),
                  "日本",
                  new UUID(-1, 2),
                  bytes("ab").array(),
                  bytes("cde"),
                  unsorted,
                  Arrays.asList(
                      sample.struct("points.element", SKIPPED.withYear(1969)),
                      null,
                      sample.struct("points.element")))));
    }
  }

  /** Goes through Forager's public class, which meets this program's Iceberg. */
  private static void evolved(Path folder) throws IOException {
    Sample sample =
        new Sample(
            folder,
            1,
            schema(
                optional(1, "a", INT),
                optional(2, "b", Types.FloatType.get()),
                optional(3, "gone", STRING),
                optional(4, "kept", Types.DecimalType.of(3, 1)),
                optional(5, "s", Types.StructType.of(optional(7, "x", INT), optional(8, "y", INT))),
                optional(
                    6,
                    "l",
                    Types.ListType.ofOptional(9, Types.StructType.of(optional(10, "old", INT))))));
    for (FileFormat format : FORMATS) {
      sample.append(
          format,
          List.of(
              sample.row(
                  format.name(),
                  1,
                  0.1f,
                  "dropped",
                  new BigDecimal("2.5"),
                  sample.struct("s", 3, 4),
                  Arrays.asList(sample.struct("l.element", 5), null))));
    }
    sample.table.updateSchema().renameColumn("a", "b").renameColumn("b", "a").commit();
    sample.table.updateSchema().deleteColumn("gone").commit();
    sample.table.updateSchema().renameColumn("kept", "gone").commit();
    sample.table.updateSchema().addColumn("kept", INT).commit();
    TypeEvolution.plan(sample.table, "a", "double").commit();
    TypeEvolution.plan(sample.table, "b", "long").commit();
    TypeEvolution.plan(sample.table, "gone", "decimal(30,1)").commit();
    TypeEvolution.planRename(sample.table, "s", "OBJECT(y int, x int)").commit();
    TypeEvolution.plan(sample.table, "s", "OBJECT(z string, x long, y int)").commit();
    TypeEvolution.plan(sample.table, "l", "ARRAY(OBJECT(fresh int))").commit();
  }

  /** Of the ids below 3000, each format's file keeps those that end in 8 or 9, but for a few. */
  private static void deletes(Path folder) throws IOException {
    Sample sample =
        new Sample(
            folder,
            2,
            schema(
                optional(1, "id", INT),
                optional(2, "name", STRING),
                optional(3, "bin", Types.BinaryType.get()),
                optional(4, "u", Types.UUIDType.get()),
                optional(5, "ts", Types.TimestampType.withoutZone()),
                optional(
                    6, "s", Types.StructType.of(optional(7, "x", INT), optional(8, "y", INT)))));
    for (FileFormat format : FORMATS) {
      DataFile file =
          sample.append(
              format, IntStream.range(0, 3000).mapToObj(id -> keyed(sample, format, id)).toList());
      sample.deleteAt(format, file, 8, 1509, 2999);
    }
    Types.StructType x = sample.table.schema().select("s.x").findType("s").asStructType();
    sample.deleteWhere(FileFormat.AVRO, List.of("id"), endingIn(0).map(List::of));
    sample.deleteWhere(FileFormat.ORC, List.of("name"), endingIn(1).map(id -> List.of("n" + id)));
    sample.deleteWhere(
        FileFormat.PARQUET, List.of("bin"), endingIn(2).map(id -> List.of(bytes("b" + id))));
    sample.deleteWhere(
        FileFormat.ORC, List.of("u"), endingIn(3).map(id -> List.of(new UUID(0, id))));
    sample.deleteWhere(
        FileFormat.ORC,
        List.of("id", "ts"),
        endingIn(4).map(id -> List.of(id, SKIPPED.plusSeconds(id))));
    sample.deleteWhere(
        FileFormat.PARQUET, List.of("s.x"), endingIn(5).map(id -> List.of(Sample.record(x, id))));
    sample.deleteWhere(
        FileFormat.AVRO, List.of("name"), Stream.of(Collections.singletonList(null)));
    // These rows have columns that are no key, with values that the deleted rows never had.
    sample.deleteLike(
        FileFormat.PARQUET,
        List.of("id"),
        sample.table.schema(),
        endingIn(7).map(id -> sample.row("other", id)).toList());
    sample
        .table
        .updateSchema()
        .updateColumn("id", Types.LongType.get())
        .deleteColumn("name")
        .deleteColumn("s.x")
        .commit();
    sample.append(FileFormat.ORC, List.of(sample.row("later", 0L)));
  }

  private static Record keyed(Sample sample, FileFormat format, int id) {
    return sample.row(
        format.name(),
        id,
        id % 10 == 6 ? null : "n" + id,
        bytes("b" + id),
        new UUID(0, id),
        SKIPPED.plusSeconds(id),
        sample.struct("s", id, id));
  }

  private static Stream<Integer> endingIn(int digit) {
    return IntStream.range(0, 300).mapToObj(tens -> tens * 10 + digit);
  }

  private static void defaults(Path folder) throws IOException {
    Sample sample =
        new Sample(
            folder,
            3,
            schema(
                optional(1, "id", INT),
                optional(2, "s", Types.StructType.of(optional(4, "x", INT))),
                optional(
                    3,
                    "l",
                    Types.ListType.ofOptional(5, Types.StructType.of(optional(6, "x", INT))))));
    for (FileFormat format : FORMATS) {
      List<Record> elements = Arrays.asList(sample.struct("l.element", 1), null);
      DataFile file =
          sample.append(
              format,
              IntStream.range(0, 6)
                  .mapToObj(
                      id ->
                          id % 2 == 0
                              ? sample.row(format.name(), id)
                              : sample.row(format.name(), id, sample.struct("s", id), elements))
                  .toList());
      sample.deleteAt(format, file, 2);
    }
    sample
        .table
        .updateSchema()
        .addRequiredColumn("n", INT, Literal.of(7))
        .addColumn("d", Types.DateType.get(), Literal.of("1969-12-31").to(Types.DateType.get()))
        .addColumn("ns", Types.TimestampNanoType.withoutZone(), Expressions.nanos(-1))
        .addColumn("s", "y", STRING, Literal.of("inner"))
        .addColumn("l", "y", Types.DecimalType.of(3, 1), Literal.of(new BigDecimal("1.5")))
        .commit();
    sample.table.updateSchema().updateColumnDefault("n", Literal.of(8)).commit();
    sample.append(FileFormat.ORC, List.of(sample.row("later", 9, sample.struct("s", 9), null, 1)));
    sample.deleteWhere(
        FileFormat.PARQUET, List.of("id", "n"), Stream.of(List.of(3, 7), List.of(1, 8)));
    Types.StructType y = sample.table.schema().select("s.y").findType("s").asStructType();
    sample.deleteWhere(
        FileFormat.AVRO,
        List.of("id", "s.y"),
        Stream.of(4, 5).map(id -> List.of(id, Sample.record(y, "inner"))));
  }

  private static void newTypes(Path folder) throws IOException {
    Sample sample =
        new Sample(
            folder,
            3,
            schema(
                optional(1, "ns", Types.TimestampNanoType.withoutZone()),
                optional(2, "tz", Types.TimestampNanoType.withZone()),
                optional(3, "nothing", Types.UnknownType.get())));
    sample.append(FileFormat.ORC, inNanoseconds(sample, FileFormat.ORC));
    // Iceberg cannot write a variant to ORC.
    sample.table.updateSchema().addColumn("v", Types.VariantType.get()).commit();
    for (FileFormat format : List.of(FileFormat.PARQUET, FileFormat.AVRO)) {
      List<Record> rows = inNanoseconds(sample, format);
      rows.forEach(row -> row.setField("v", Variant.of(Variants.emptyMetadata(), Variants.of(1))));
      sample.append(format, rows);
    }
    sample.deleteWhere(FileFormat.ORC, List.of("ns"), Stream.of(List.of(SKIPPED)));
    sample.table.updateSchema().addColumn("g", Types.GeometryType.crs84()).commit();
  }

  private static List<Record> inNanoseconds(Sample sample, FileFormat format) {
    return Stream.of(SKIPPED.plusNanos(789), SKIPPED.withYear(1969).plusNanos(1), SKIPPED)
        .map(time -> sample.row(format.name(), time, time.atOffset(ZoneOffset.UTC)))
        .toList();
  }
}
