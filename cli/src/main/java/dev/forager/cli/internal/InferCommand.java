package dev.forager.cli.internal;

import dev.forager.cli.internal.infer.DataFile;
import dev.forager.cli.internal.infer.TableDefinitions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints the statements that define a table over existing files. */
@Command(
    name = "infer",
    description = "Print a CREATE TABLE for JSON files, or for a Paimon, Hudi or Iceberg folder.")
final class InferCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @Option(
      names = "--table",
      paramLabel = "NAME",
      description = "The table's name (default: that of the file or folder).")
  Optional<String> table = Optional.empty();

  @Parameters(paramLabel = "PATH", description = "A local file or folder.")
  String path;

  @Override
  public Integer call() throws IOException {
    Path location = DataFile.locate(path).toAbsolutePath().normalize();
    Consumer<String> warnings =
        message -> command.commandLine().getErr().println("forager: " + message);
    command.commandLine().getOut().print(TableDefinitions.of(location, table, warnings));
    return 0;
  }
}
