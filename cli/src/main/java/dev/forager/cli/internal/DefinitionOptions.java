package dev.forager.cli.internal;

import dev.forager.cli.internal.check.CheckedTable;
import dev.forager.cli.internal.check.StoredDefinition;
import dev.forager.cli.internal.check.WrittenDefinition;
import dev.forager.cli.internal.infer.TableDefinitions;
import dev.forager.cli.internal.input.StandardInputCopy;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * What check is given: a table in one of three forms, and perhaps the paths of other files than its
 * own.
 */
final class DefinitionOptions {
  private static final int LONGEST_DEFINITION = 64 << 20;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Mixin ConnectionOptions connection;

  @Option(
      names = "--columns",
      paramLabel = "LIST",
      description =
          "In place of TABLE, columns as in CREATE TABLE: 'id BIGINT, tags ARRAY<STRING>'.")
  Optional<String> columns = Optional.empty();

  @Option(
      names = "--table",
      paramLabel = "NAME",
      description = "In place of TABLE, a table's name, even if a file has that name too.")
  Optional<String> name = Optional.empty();

  @Parameters(
      paramLabel = "[TABLE] PATH",
      description = {
        "TABLE is a stored table's name, or a file with what infer printed. Without it, or as -, that is read from standard input.",
        "A PATH is a file, a folder, a glob, a location of Hadoop's, or - for standard input. Without any, the table's own files are read."
      })
  List<String> arguments = new ArrayList<>();

  List<String> paths() {
    return arguments.stream().skip(columns.isPresent() || name.isPresent() ? 0 : 1).toList();
  }

  /** Takes what a list of columns is to be called. */
  CheckedTable table(Supplier<String> nameOfColumns) throws IOException, SQLException {
    if (columns.isPresent()) {
      return WrittenDefinition.ofColumns(name.orElseGet(nameOfColumns), columns.get());
    }
    if (name.isPresent()) {
      return stored(name.get());
    }
    String first = arguments.stream().findFirst().orElse(StandardInputCopy.PATH);
    if (first.equals(StandardInputCopy.PATH)) {
      return written(System.in, "Standard input");
    }
    if (Files.exists(Path.of(first)) && !Files.isDirectory(Path.of(first))) {
      try (InputStream file = Files.newInputStream(Path.of(first))) {
        return written(file, first);
      }
    }
    if (!TableDefinitions.isTableName(first) || first.endsWith(".sql")) {
      throw misuse(first + " is neither a table's name nor a file with a definition");
    }
    return stored(first);
  }

  /** Before anything waits for standard input. */
  void validate() {
    boolean readsDefinition =
        columns.isEmpty()
            && name.isEmpty()
            && (arguments.isEmpty() || arguments.get(0).equals(StandardInputCopy.PATH));
    if (columns.isPresent() && arguments.isEmpty()) {
      throw misuse("--columns needs the PATH of the files to check");
    }
    if (readsDefinition && paths().contains(StandardInputCopy.PATH)) {
      throw misuse("Standard input cannot hold both the definition and the records");
    }
    if (readsDefinition && Terminals.standardInput()) {
      throw misuse("There is no table to check");
    }
  }

  private CheckedTable written(InputStream in, String source) throws IOException {
    byte[] text = in.readNBytes(LONGEST_DEFINITION);
    if (text.length == 0) {
      throw new IOException(source + " is empty, so there is no definition to check");
    }
    return Optional.of(text)
        .filter(bytes -> bytes.length < LONGEST_DEFINITION)
        .map(
            bytes ->
                Script.decode(bytes)
                    .orElseThrow(() -> misuse(source + " is no definition in UTF-8")))
        .filter(sql -> !sql.stripLeading().startsWith("{") && !sql.stripLeading().startsWith("["))
        .flatMap(
            sql -> WrittenDefinition.of(Script.parse(sql).stream().map(Script.Step::sql).toList()))
        .orElseThrow(() -> misuse(source + " holds no CREATE TABLE"));
  }

  private CheckedTable stored(String table) throws IOException, SQLException {
    try (Connection session = connection.open()) {
      return StoredDefinition.of(table, paths().isEmpty(), session);
    } catch (SQLException e) {
      if (name.isEmpty()
          && Files.isDirectory(Path.of(table))
          && String.valueOf(e.getMessage()).contains("Table not found")) {
        throw misuse(table + " is a folder, and there is no table of that name");
      }
      throw e;
    }
  }

  private ParameterException misuse(String problem) {
    return new ParameterException(
        command.commandLine(),
        problem + ". Name a table, give --columns, or run: forager infer PATH | forager check");
  }
}
