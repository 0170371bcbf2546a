package dev.forager.cli.internal;

import dev.forager.cli.internal.infer.TableDefinitions;
import dev.forager.cli.internal.input.StandardInputCopy;
import java.io.IOException;
import java.util.List;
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
  /** More than a sample and its largest record, so a stream need not end. */
  private static final long SAMPLED_INPUT_BYTES = 128 << 20;

  @Spec CommandSpec command;

  @Option(
      names = "--table",
      paramLabel = "NAME",
      description = "The table's name (default: that of the file or folder).")
  Optional<String> table = Optional.empty();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A file, a folder, a glob, a location of Hadoop's, or - for standard input.")
  List<String> paths;

  @Override
  public Integer call() throws IOException {
    Consumer<String> notes =
        message -> command.commandLine().getErr().println("forager: " + message);
    try (StandardInputCopy standardInput = new StandardInputCopy(SAMPLED_INPUT_BYTES)) {
      command
          .commandLine()
          .getOut()
          .print(new TableDefinitions(standardInput, Optional.empty(), notes).stored(paths, table));
    }
    return 0;
  }
}
