package dev.forager.cli.internal;

import dev.forager.cli.internal.infer.TableDefinitions;
import dev.forager.cli.internal.infer.TableLife;
import dev.forager.cli.internal.input.StandardInputCopy;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * The tables that one run infers for itself. They are temporary tables, so their statements must
 * run on the connection that queries them. Close this after the last query.
 */
final class JsonTableOptions implements AutoCloseable {
  /** Parts a list of paths at the commas that are in no braces. */
  private static final Pattern BETWEEN_PATHS = Pattern.compile(",(?![^{]*})");

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  private final Map<String, List<String>> pathsByTable = new LinkedHashMap<>();
  private final StandardInputCopy standardInput = new StandardInputCopy(Long.MAX_VALUE);

  @Option(
      names = "--json",
      paramLabel = "NAME=PATH",
      description =
          "A table for this run alone, inferred from a file, a folder, a glob, or - for standard input. Repeat it for more tables, or with one name for more paths.")
  void setTables(List<String> arguments) {
    pathsByTable.clear();
    for (String argument : arguments) {
      String[] parts = argument.split("=", 2);
      if (parts.length < 2 || parts[1].isEmpty() || !TableDefinitions.isTableName(parts[0])) {
        throw new ParameterException(
            command.commandLine(),
            "--json takes a name of ASCII letters, digits and _, then = and a path, such as events='logs/*.json': "
                + argument);
      }
      pathsByTable
          .computeIfAbsent(parts[0].toLowerCase(Locale.ROOT), name -> new ArrayList<>())
          .addAll(pathsIn(parts[1]));
    }
  }

  private static List<String> pathsIn(String text) {
    List<String> paths = List.of(BETWEEN_PATHS.split(text, -1));
    return paths.contains("") || new File(text).exists() ? List.of(text) : paths;
  }

  /** If so, the run's statements cannot come from there. */
  boolean readsStandardInput() {
    return pathsByTable.values().stream().anyMatch(paths -> paths.contains(StandardInputCopy.PATH));
  }

  /** Samples the files, and prints its notes to standard error. It needs no server. */
  List<String> statements() throws IOException {
    if (pathsByTable.isEmpty()) {
      return List.of();
    }
    TableDefinitions definitions =
        new TableDefinitions(
            standardInput,
            given("--warehouse"),
            note -> command.commandLine().getErr().println("forager: " + note));
    TableLife life =
        given("--url").isPresent() ? TableLife.ONE_RUN_ON_ANY_SERVER : TableLife.ONE_RUN;
    List<String> statements = new ArrayList<>();
    for (Map.Entry<String, List<String>> table : pathsByTable.entrySet()) {
      statements.addAll(definitions.temporary(table.getValue(), table.getKey(), life));
    }
    return statements;
  }

  private Optional<String> given(String option) {
    return Optional.ofNullable(command.findOption(option))
        .flatMap(found -> found.stringValues().stream().findFirst());
  }

  @Override
  public void close() {
    standardInput.close();
  }
}
