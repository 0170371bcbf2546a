package dev.forager.cli.internal.check;

import dev.forager.cli.internal.infer.ReservedNames;
import dev.forager.cli.internal.input.DataFile;
import dev.forager.core.internal.text.Plurals;
import dev.forager.json.internal.infer.TableDrift;
import dev.forager.json.internal.infer.TableSurvey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What reading files as a table has shown. */
public final class TableCheck {
  /** Hears how far the check has come. */
  public interface Observer {
    void show(long bytes, long goodRows, long badRows);
  }

  private final String name;
  private final int fileCount;
  private final TableSurvey survey;
  private final List<String> unreadable = new ArrayList<>();
  private final TableDrift drift;

  public TableCheck(
      CheckedTable table, List<DataFile> files, Consumer<String> warnings, Observer observer) {
    name = table.name();
    fileCount = files.size();
    survey = table.format().survey(warnings);
    long bytesDone = 0;
    for (DataFile file : files) {
      long before = bytesDone;
      try {
        survey.read(
            file.whole(),
            reader ->
                observer.show(
                    before + (long) (reader.progress() * file.bytes()),
                    survey.goodRows(),
                    survey.badRows().rows()));
      } catch (IOException e) {
        unreadable.add(e.getMessage());
      }
      bytesDone += file.bytes();
    }
    drift = survey.drift(ReservedNames.beside(table.partitionColumns()));
  }

  /**
   * Columns that differ from the keys do not count, since a table may leave keys out on purpose.
   */
  public boolean hasPassed() {
    return survey.badRows().rows() == 0 && unreadable.isEmpty();
  }

  public List<String> report() {
    List<String> lines = new ArrayList<>(survey.badRows().report());
    lines.addAll(unreadable);
    lines.addAll(DriftReport.lines(name, drift));
    lines.add(
        Plurals.of(survey.goodRows(), "good row")
            + " and "
            + Plurals.of(survey.badRows().rows(), "bad row")
            + " in "
            + Plurals.of(fileCount, "file")
            + (unreadable.isEmpty()
                ? ""
                : ", of which " + unreadable.size() + " could not be read to the end"));
    return lines;
  }
}
