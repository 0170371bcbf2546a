package dev.forager.json.internal.job;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.json.internal.hive.HiveJsonTable;
import dev.forager.output.internal.JobOutput;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde.serdeConstants;

/** Finds the columns and properties that a MapReduce job has set on itself. */
public final class JobTables {

  private JobTables() {}

  public static HiveJsonTable input(Configuration job) {
    return parse(inputProperties(job));
  }

  static TableProperties inputProperties(Configuration job) {
    return TableProperties.ofSettings(job).filter(name -> !Settings.OUTPUT_ONLY.isNamed(name));
  }

  /** The choice of files is the input's alone. */
  public static HiveJsonTable output(Configuration job) {
    return parse(
        JobOutput.propertiesSetOn(job)
            .filter(
                name ->
                    !JsonProperties.INCLUDED_FILES.isNamed(name)
                        && !JsonProperties.EXCLUDED_FILES.isNamed(name)));
  }

  private static HiveJsonTable parse(TableProperties properties) {
    if (!properties.text(serdeConstants.LIST_COLUMNS).isPresent()
        || !properties.text(serdeConstants.LIST_COLUMN_TYPES).isPresent()) {
      throw new InvalidTableException(
          "The job names no schema: set columns (such as id,name) and columns.types (such as bigint,string). In Hive, use this format with the SerDe dev.forager.json.JsonSerDe");
    }
    String delimiter = properties.text(serdeConstants.COLUMN_NAME_DELIMITER).orElse(",");
    String names =
        properties
            .text(serdeConstants.LIST_COLUMNS)
            .get()
            .replaceAll(
                " *" + Pattern.quote(delimiter) + " *", Matcher.quoteReplacement(delimiter));
    return new HiveJsonTable(
        properties
            .filter(name -> !Settings.BAD_ROWS.declares(name))
            .with(serdeConstants.LIST_COLUMNS, names));
  }
}
