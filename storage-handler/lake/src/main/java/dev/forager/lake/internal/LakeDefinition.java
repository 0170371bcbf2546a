package dev.forager.lake.internal;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.TableName;

/** What Hive declares of a lake table. */
public final class LakeDefinition {

  /** Carries the format's metadata of the table that a CREATE TABLE AS SELECT has yet to create. */
  public static final String DRAFT = "forager.write." + "draft";

  private final TableProperties properties;
  private final ColumnType columns;
  private final Path location;

  /** The location is passed apart, because a table property can pose as it. */
  public LakeDefinition(Properties table, Path location) {
    properties = TableProperties.of(table);
    columns = new DeclaredColumns(properties).row();
    this.location = location;
  }

  public static LakeDefinition of(org.apache.hadoop.hive.ql.metadata.Table table) {
    return new LakeDefinition(table.getMetadata(), table.getPath());
  }

  public String name() {
    return properties.text("name").orElse(location.toString());
  }

  /** Of a table in the metastore. */
  public TableName qualifiedName() {
    return TableName.fromString(name(), null, null);
  }

  public TableProperties properties() {
    return properties;
  }

  /** Whether this is the dialect's copy of a table that another engine keeps in the metastore. */
  public boolean isServed() {
    return LakeProperties.SERVED.get(properties);
  }

  public Optional<String> draft() {
    return properties.text(DRAFT);
  }

  /** As a struct. */
  public ColumnType columns() {
    return columns;
  }

  /** The folder of the table, or of the partition that is being read. */
  public Path location() {
    return location;
  }
}
