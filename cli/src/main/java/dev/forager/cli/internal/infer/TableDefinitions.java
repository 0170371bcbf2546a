package dev.forager.cli.internal.infer;

import dev.forager.cli.internal.input.HadoopFileSystems;
import dev.forager.cli.internal.input.NamedFiles;
import dev.forager.cli.internal.input.StandardInputCopy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes the statements that define a table over what lies at some paths. */
public final class TableDefinitions {
  private static final Pattern TABLE_NAME = Pattern.compile("(\\w+\\.)?\\w+");

  private final HadoopFileSystems systems = new HadoopFileSystems();
  private final StandardInputCopy standardInput;
  private final Optional<String> warehouse;
  private final Consumer<String> notes;

  /** Takes the warehouse that will be in use, which the table must not read. */
  public TableDefinitions(
      StandardInputCopy standardInput, Optional<String> warehouse, Consumer<String> notes)
      throws IOException {
    this.standardInput = standardInput;
    this.warehouse = warehouse;
    this.notes = notes;
  }

  public static boolean isTableName(String name) {
    return TABLE_NAME.matcher(name).matches();
  }

  /** A script that stores the table. */
  public String stored(List<String> paths, Optional<String> name) throws IOException {
    if (name.isPresent() && !isTableName(name.get())) {
      throw new IllegalArgumentException(
          "--table takes ASCII letters, digits and _, perhaps after a database's name and a dot: "
              + name.get());
    }
    List<NamedFiles> sources = standardInput.resolve(paths, systems);
    List<NamedFiles> located =
        sources.stream().filter(source -> !standardInput.is(source)).toList();
    Optional<CreateTable> lake = lakeTable(sources);
    CreateTable table =
        lake.isPresent()
            ? lake.get()
            : new JsonFiles(sources, warehouse, notes)
                .definition(located, TableLife.STORED, systems);
    if (located.size() < sources.size()) {
      notes.accept(
          "A table cannot read standard input, so "
              + (located.isEmpty()
                  ? "the definition has no LOCATION"
                  : "its records only help to choose the columns")
              + ". To query it, use forager sql --json NAME=-");
    }
    return table.toSql(
        name.orElseGet(() -> nameOf(located.isEmpty() ? sources.get(0) : located.get(0))));
  }

  /**
   * The statements for a table that only their session sees, and that hides any stored one of its
   * name.
   */
  public List<String> temporary(List<String> paths, String name, TableLife life)
      throws IOException {
    List<NamedFiles> sources = standardInput.resolve(paths, systems);
    if (lakeTable(sources).isPresent()) {
      throw new IOException(
          sources.get(0)
              + " is a Paimon, Hudi or Iceberg table, and not JSON. Define it with forager infer");
    }
    CreateTable table = new JsonFiles(sources, warehouse, notes).definition(sources, life, systems);
    List<String> statements = new ArrayList<>();
    if (!table.place().partitions().columns().isEmpty()) {
      statements.addAll(TemporaryPartitionFilters.SETTINGS);
    }
    statements.addAll(table.statements(name, life));
    return statements;
  }

  private Optional<CreateTable> lakeTable(List<NamedFiles> sources) throws IOException {
    for (NamedFiles source : sources) {
      Optional<CreateTable> table =
          source.isFolder()
              ? new LakeFolder(source, systems.configuration(), notes).definition()
              : Optional.empty();
      if (table.isPresent() && sources.size() > 1) {
        throw new IOException(
            source
                + " is a Paimon, Hudi or Iceberg table, which cannot be joined with other paths");
      }
      if (table.isPresent()) {
        return table;
      }
    }
    return Optional.empty();
  }

  /** The name of the file or folder, as that of a table. */
  public static String nameOf(NamedFiles source) {
    String name =
        source
            .base()
            .getName()
            .replaceFirst("(?s)(?<=.)\\..*", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "_")
            .replaceAll("^_|_$", "");
    return name.isEmpty() ? "t" : name;
  }
}
