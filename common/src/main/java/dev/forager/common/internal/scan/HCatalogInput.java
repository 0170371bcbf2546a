package dev.forager.common.internal.scan;

import static java.util.stream.Collectors.toCollection;

import dev.forager.core.internal.files.TableLocation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.utils.MetaStoreUtils;
import org.apache.hadoop.hive.serde.serdeConstants;
import org.apache.hive.hcatalog.common.HCatConstants;
import org.apache.hive.hcatalog.common.HCatUtil;
import org.apache.hive.hcatalog.mapreduce.InputJobInfo;
import org.apache.hive.hcatalog.mapreduce.PartInfo;

/**
 * Finds the table of a file that {@code HCatInputFormat} reads. Kept apart because HCatalog is not
 * on every Hive class path.
 */
final class HCatalogInput {
  private HCatalogInput() {}

  /** HCatalog inspects each row with its partition's columns, so those are the ones to decode. */
  static Properties tableOf(Configuration job, Path file) throws IOException {
    List<InputJobInfo> inputs = inputsOf(job);
    Collections.reverse(inputs);
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      for (InputJobInfo input : inputs) {
        for (PartInfo partition : input.getPartitions()) {
          Path location = new Path(partition.getLocation());
          if (location.getFileSystem(job).makeQualified(location).equals(folder)) {
            return tableOf(input, partition);
          }
        }
      }
    }
    for (InputJobInfo input : inputs) {
      for (PartInfo partition : input.getPartitions()) {
        if (new TableLocation(partition.getLocation()).below(file.toString()).isPresent()) {
          return tableOf(input, partition);
        }
      }
    }
    throw new IOException("No input of the HCatalog job holds " + file);
  }

  /** Hive 3.1 keeps one input, and Hive 4 a list. */
  private static List<InputJobInfo> inputsOf(Configuration job) throws IOException {
    Object stored = HCatUtil.deserialize(job.get(HCatConstants.HCAT_KEY_JOB_INFO));
    return (stored instanceof List ? (List<?>) stored : Collections.singletonList(stored))
        .stream().map(InputJobInfo.class::cast).collect(toCollection(ArrayList::new));
  }

  private static Properties tableOf(InputJobInfo input, PartInfo partition) {
    List<FieldSchema> columns =
        HCatUtil.getFieldSchemaList(partition.getPartitionSchema().getFields());
    Properties properties = new Properties();
    properties.putAll(input.getTableInfo().getStorerInfo().getProperties());
    properties.setProperty("location", partition.getLocation());
    properties.setProperty(
        serdeConstants.COLUMN_NAME_DELIMITER, MetaStoreUtils.getColumnNameDelimiter(columns));
    properties.setProperty(
        serdeConstants.LIST_COLUMNS, MetaStoreUtils.getColumnNamesFromFieldSchema(columns));
    properties.setProperty(
        serdeConstants.LIST_COLUMN_TYPES, MetaStoreUtils.getColumnTypesFromFieldSchema(columns));
    return properties;
  }
}
