package dev.forager.json.internal.hive;

import java.util.Collections;
import java.util.Set;
import org.apache.hadoop.hive.ql.io.AbstractStorageFormatDescriptor;

/**
 * Gives {@code STORED AS FORAGER_JSON} its meaning. It loads no class, since Hive keeps it after
 * the session that added its jar has closed that jar.
 */
public final class JsonStorageFormat extends AbstractStorageFormatDescriptor {
  @Override
  public Set<String> getNames() {
    return Collections.singleton("FORAGER_JSON");
  }

  @Override
  public String getInputFormat() {
    return "dev.forager.json.JsonInputFormat";
  }

  @Override
  public String getOutputFormat() {
    return "dev.forager.output.NamedTextOutputFormat";
  }

  @Override
  public String getSerde() {
    return "dev.forager.json.JsonSerDe";
  }
}
