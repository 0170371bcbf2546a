package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.lake.internal.handler.PartitionTerm;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.paimon.fs.FileStatus;
import org.apache.paimon.fs.Path;
import org.apache.paimon.schema.FileSystemSchemaManager;
import org.apache.paimon.schema.Schema;
import org.apache.paimon.schema.SchemaChange;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.types.DataType;

/** Creates, alters and purges a Paimon table that is Forager's own. */
final class OwnTable {
  private static final Pattern PAIMONS_FOLDER =
      Pattern.compile(
          "schema|snapshot|manifest|index|statistics|changelog|tag|branch|consumer|bucket-.*|[^=]+=.*");

  private final Table entry;
  private final Path folder;
  private final PaimonFiles files;

  /** The entry must have its location. */
  OwnTable(Table entry, Configuration conf) {
    this.entry = entry;
    folder = PaimonFiles.path(new org.apache.hadoop.fs.Path(entry.getSd().getLocation()));
    files = new PaimonFiles(folder, conf);
  }

  static boolean isOne(Table entry) {
    return entry.getParameters().containsKey(LakeProperties.PAIMON_OWNED.name());
  }

  /** What is hidden there may be the rows of a CREATE TABLE AS SELECT. */
  boolean hasEmptyFolder() throws IOException {
    return children().stream().allMatch(child -> child.getName().startsWith("."));
  }

  private List<Path> children() throws IOException {
    return files.exists(folder)
        ? Stream.of(files.listStatus(folder)).map(FileStatus::getPath).collect(toList())
        : Collections.emptyList();
  }

  Schema schema(List<String> primaryKey, List<PartitionTerm> partitionedBy) {
    Schema.Builder schema =
        Schema.newBuilder()
            .options(options())
            .primaryKey(primaryKey)
            .comment(entry.getParameters().get("comment"));
    entry
        .getSd()
        .getCols()
        .forEach(column -> schema.column(column.getName(), type(column), column.getComment()));
    for (PartitionTerm term : partitionedBy) {
      if (!term.isIdentity()) {
        throw new InvalidTableException(
            "Cannot partition by " + term + ": only whole columns are supported on a Paimon table");
      }
    }
    return schema
        .partitionKeys(partitionedBy.stream().map(term -> term.column).collect(toList()))
        .build();
  }

  private static DataType type(FieldSchema column) {
    return PaimonTypes.toStore(HiveTypes.toType(column.getType()));
  }

  private Map<String, String> options() {
    Map<String, String> options = new HashMap<>(entry.getSd().getSerdeInfo().getParameters());
    options.putAll(entry.getParameters());
    options.keySet().removeIf(name -> !KnownOptions.isPaimons(name));
    List<String> unknown = KnownOptions.unknownNames(options, Collections.emptySet());
    if (!unknown.isEmpty()) {
      throw new InvalidTableException(
          BundledPaimon.NAME + " does not know the option " + String.join(", ", unknown));
    }
    return options;
  }

  void create(Schema schema) throws IOException {
    try {
      new FileSystemSchemaManager(files, folder).createTable(schema);
    } catch (Exception e) {
      throw new IOException("Cannot create a Paimon table in " + folder, e);
    }
  }

  /** Gives Paimon the entry's columns that it lacks. */
  void addColumns(TableSchema stored) throws IOException {
    change(
        entry.getSd().getCols().stream()
            .filter(
                column ->
                    stored.fieldNames().stream().noneMatch(column.getName()::equalsIgnoreCase))
            .map(
                column ->
                    SchemaChange.addColumn(column.getName(), type(column), column.getComment()))
            .collect(toList()));
  }

  /** Takes the names of the properties that have been set or unset. */
  void changeOptions(List<String> names) throws IOException {
    Map<String, String> options = options();
    change(
        names.stream()
            .filter(KnownOptions::isPaimons)
            .map(
                name ->
                    options.containsKey(name)
                        ? SchemaChange.setOption(name, options.get(name))
                        : SchemaChange.removeOption(name))
            .collect(toList()));
  }

  private void change(List<SchemaChange> changes) throws IOException {
    try {
      if (!changes.isEmpty()) {
        new FileSystemSchemaManager(files, folder).commitChanges(changes);
      }
    } catch (Exception e) {
      throw new IOException("Cannot change the Paimon table in " + folder, e);
    }
  }

  /** Leaves whatever else has been put into the table's folder. */
  void purge() throws IOException {
    for (Path child : children()) {
      if (PAIMONS_FOLDER.matcher(child.getName()).matches()) {
        files.delete(child, true);
      }
    }
    if (files.exists(folder) && children().isEmpty()) {
      files.delete(folder, false);
    }
  }
}
