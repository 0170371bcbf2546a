package dev.forager.json.internal.job;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;
import dev.forager.json.internal.hive.HiveTable;
import dev.forager.json.internal.table.PropertyNames;
import dev.forager.output.internal.JobOutput;
import dev.forager.output.internal.JobProperties;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde.serdeConstants;

/** Finds the columns and properties that a MapReduce job has set on itself. */
public final class JobTables {
  private static final List<String> SETTINGS =
      Arrays.asList(PropertyNames.SKIPPING_FLAG, PropertyNames.DEBUG_ROWS, PropertyNames.SHOW_TEXT);

  private JobTables() {}

  public static HiveTable input(Configuration job) {
    return parse(JobProperties.of(job).filter(name -> !name.startsWith(JobOutput.OUTPUT_ONLY)));
  }

  public static HiveTable output(Configuration job) {
    return parse(JobOutput.propertiesSetOn(job));
  }

  private static HiveTable parse(TableProperties properties) {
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
    return new HiveTable(
        properties
            .filter(name -> !SETTINGS.contains(name))
            .with(Collections.singletonMap(serdeConstants.LIST_COLUMNS, names)));
  }
}
