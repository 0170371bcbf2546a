package dev.forager.lake.internal;

import dev.forager.common.internal.TableProperties;
import dev.forager.common.internal.hive.DeclaredColumns;
import java.util.Properties;
import org.apache.hadoop.fs.Path;

/** What Hive declares of a lake table. */
public final class Definition {
  /** Names the options, unknown to the bundled library, that a user vouches for. */
  public static final String ACCEPTED_OPTIONS = "forager.lake.accept.options";

  private final TableProperties properties;
  private final DeclaredColumns columns;
  private final Path location;

  /** The location is passed apart, because a table property can pose as it. */
  public Definition(Properties table, Path location) {
    properties = TableProperties.of(table);
    columns = new DeclaredColumns(properties);
    this.location = location;
  }

  public static Definition of(org.apache.hadoop.hive.ql.metadata.Table table) {
    return new Definition(table.getMetadata(), table.getPath());
  }

  public String name() {
    return properties.text("name").orElse(location.toString());
  }

  public TableProperties properties() {
    return properties;
  }

  public DeclaredColumns columns() {
    return columns;
  }

  /** The folder of the table, or of the partition that is being read. */
  public Path location() {
    return location;
  }
}
