package dev.forager.cli.internal;

import dev.forager.cli.internal.input.DataFile;
import dev.forager.cli.internal.input.HadoopFileSystems;
import dev.forager.cli.internal.input.NamedFiles;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.text.Plurals;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.badrow.BadRowTally;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.read.JsonScan;
import dev.forager.json.internal.read.SplitReader;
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
    NamedFiles named = NamedFiles.of(path, new HadoopFileSystems());
    List<DataFile> visible = named.files();
    if (visible.isEmpty()) {
      throw new IOException(
          "No files in " + path + ". Names that start with . or _ are hidden from tables");
    }
    JsonFormat table = new JsonFormat(ColumnList.parse(columns), new TableProperties(properties));
    List<DataFile> files =
        visible.stream().filter(file -> table.files().takes(file.pathBelow(named.base()))).toList();
    if (files.isEmpty()) {
      throw new IOException(table.files().property() + " leaves out every file in " + path);
    }
    // It converts every column, as a query does that reads them all.
    JsonScan scan = table.scan(Projection.ALL, QuerySettings.NONE_SET);
    List<String> unreadable = new ArrayList<>();
    BadRowTally tally;
    try (Progress progress =
        new Progress(
            command.commandLine().getErr(), files.stream().mapToLong(DataFile::bytes).sum())) {
      tally = new BadRowTally(progress::warn);
      long bytesDone = 0;
      for (DataFile file : files) {
        try (SplitReader reader = scan.open(file.whole(), Batch.USUAL_CAPACITY, tally)) {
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
        Plurals.of(goodRows, "good row")
            + " and "
            + Plurals.of(tally.rows(), "bad row")
            + " in "
            + Plurals.of(files.size(), "file")
            + (unreadable.isEmpty()
                ? ""
                : ", of which " + unreadable.size() + " could not be read to the end"));
    return tally.rows() == 0 && unreadable.isEmpty() ? 0 : 1;
  }
}
