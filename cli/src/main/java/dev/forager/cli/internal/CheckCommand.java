package dev.forager.cli.internal;

import dev.forager.cli.internal.check.CheckedFiles;
import dev.forager.cli.internal.check.CheckedTable;
import dev.forager.cli.internal.check.TableCheck;
import dev.forager.cli.internal.infer.TableDefinitions;
import dev.forager.cli.internal.input.DataFile;
import dev.forager.cli.internal.input.HadoopFileSystems;
import dev.forager.cli.internal.input.NamedFiles;
import dev.forager.cli.internal.input.StandardInputCopy;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Reads files as a table would, and reports their bad rows and what the columns miss. */
@Command(
    name = "check",
    description =
        "Find the bad rows of JSON files, and the keys and values that a table misses. Exits with 1 if a row is bad.")
final class CheckCommand implements Callable<Integer> {
  @Spec CommandSpec command;
  @Mixin DefinitionOptions definition;

  @Option(
      names = "--property",
      paramLabel = "K=V",
      description = "A table property. May be repeated.")
  Map<String, String> properties = new HashMap<>();

  @Override
  public Integer call() throws IOException, SQLException {
    definition.validate();
    HadoopFileSystems systems = new HadoopFileSystems();
    try (StandardInputCopy standardInput = new StandardInputCopy(Long.MAX_VALUE)) {
      List<NamedFiles> sources = standardInput.resolve(definition.paths(), systems);
      CheckedTable table =
          definition.table(() -> TableDefinitions.nameOf(sources.get(0))).with(properties);
      return check(
          table,
          sources.isEmpty()
              ? CheckedFiles.of(table, systems)
              : CheckedFiles.named(table, sources, standardInput));
    }
  }

  private int check(CheckedTable table, List<DataFile> files) {
    TableCheck check;
    try (Progress progress =
        new Progress(
            command.commandLine().getErr(), files.stream().mapToLong(DataFile::bytes).sum())) {
      check = new TableCheck(table, files, progress::warn, progress::show);
    }
    check.report().forEach(command.commandLine().getOut()::println);
    return check.hasPassed() ? 0 : 1;
  }
}
