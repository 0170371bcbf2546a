package dev.forager.lake.internal.handler;

import dev.forager.common.internal.hive.HiveReflection;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.hive.ql.parse.TransformSpec;

/** A column, or a transform of one, that partitions a table. */
public final class PartitionTerm {
  public static final String IDENTITY = "identity";

  /** In lower case, such as {@code day} or {@code bucket}. */
  public final String transform;

  public final Optional<Integer> width;
  public final String column;

  public PartitionTerm(String transform, Optional<Integer> width, String column) {
    this.transform = transform.toLowerCase(Locale.ROOT);
    this.width = width;
    this.column = column.toLowerCase(Locale.ROOT);
  }

  public static PartitionTerm identity(String column) {
    return new PartitionTerm(IDENTITY, Optional.empty(), column);
  }

  /** From Hive 4.2 on, a width is no Optional. */
  static PartitionTerm of(TransformSpec spec) {
    Object width = HiveReflection.get(spec, Object.class, "getTransformParam");
    return new PartitionTerm(
        spec.getTransformType().name(),
        (width instanceof Optional ? (Optional<?>) width : Optional.ofNullable(width))
            .map(Integer.class::cast),
        spec.getColumnName());
  }

  TransformSpec toHive() {
    TransformSpec spec = new TransformSpec();
    spec.setColumnName(column);
    spec.setTransformType(TransformSpec.TransformType.valueOf(transform.toUpperCase(Locale.ROOT)));
    HiveReflection.offer(spec, "setTransformParam", width);
    width.ifPresent(number -> HiveReflection.offer(spec, "setTransformParam", number));
    return spec;
  }

  public boolean isIdentity() {
    return transform.equals(IDENTITY);
  }

  @Override
  public String toString() {
    return isIdentity()
        ? column
        : transform + "(" + width.map(number -> number + ", ").orElse("") + column + ")";
  }
}
