package dev.forager.cli.internal;

import dev.forager.cli.internal.files.BadRowTally;
import dev.forager.cli.internal.files.Counts;
import dev.forager.cli.internal.files.DataFile;
import dev.forager.common.internal.TableProperties;
import dev.forager.json.internal.read.SplitReader;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Reads files as a table would, and reports their bad rows. */
@Command(
    name = "check",
    description = "Find the bad rows of JSON files, with no server. Exits with 1 if there are any.")
final class CheckCommand implements Callable<Integer> {
  private static final int BATCH_ROWS = 1024;

  @Spec CommandSpec command;

  @Option(
      names = "--columns",
      required = true,
      paramLabel = "LIST",
      description = "As in CREATE TABLE: 'id BIGINT, tags ARRAY<STRING>'.")
  String columns;

  @Option(
      names = "--property",
      paramLabel = "K=V",
      description = "A table property. May be repeated.")
  Map<String, String> properties = new HashMap<>();

  @Parameters(paramLabel = "PATH", description = "A local file or folder.")
  String path;

  private long goodRows;

  @Override
  public Integer call() throws IOException {
    List<DataFile> files = DataFile.under(DataFile.locate(path));
    if (files.isEmpty()) {
      throw new IOException(
          "No files in " + path + ". Names that start with . or _ are hidden from tables");
    }
    JsonTable table = new JsonTable(ColumnList.parse(columns), new TableProperties(properties));
    List<String> unreadable = new ArrayList<>();
    BadRowTally tally;
    try (Progress progress =
        new Progress(
            command.commandLine().getErr(), files.stream().mapToLong(DataFile::bytes).sum())) {
      tally = new BadRowTally(progress::warn);
      long bytesDone = 0;
      for (DataFile file : files) {
        try (SplitReader reader = file.open(table, BATCH_ROWS, tally)) {
          for (int rows = reader.read(); rows > 0; rows = reader.read()) {
            goodRows += rows;
            progress.show(
                bytesDone + (long) (reader.progress() * file.bytes()), goodRows, tally.rows());
          }
        } catch (IOException e) {
          unreadable.add(e.getMessage());
        }
        bytesDone += file.bytes();
      }
    }
    PrintWriter out = command.commandLine().getOut();
    tally.report().forEach(out::println);
    unreadable.forEach(out::println);
    out.println(
        Counts.of(goodRows, "good row")
            + " and "
            + Counts.of(tally.rows(), "bad row")
            + " in "
            + Counts.of(files.size(), "file")
            + (unreadable.isEmpty()
                ? ""
                : ", of which " + unreadable.size() + " could not be read to the end"));
    return tally.rows() == 0 && unreadable.isEmpty() ? 0 : 1;
  }
}
