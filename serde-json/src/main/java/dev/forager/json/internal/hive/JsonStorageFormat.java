package dev.forager.json.internal.hive;

import dev.forager.json.JsonInputFormat;
import dev.forager.json.JsonSerDe;
import dev.forager.output.NamedTextOutputFormat;
import java.util.Collections;
import java.util.Set;
import org.apache.hadoop.hive.ql.io.AbstractStorageFormatDescriptor;

/** Gives {@code STORED AS FORAGER_JSON} its meaning. */
public final class JsonStorageFormat extends AbstractStorageFormatDescriptor {
  @Override
  public Set<String> getNames() {
    return Collections.singleton("FORAGER_JSON");
  }

  @Override
  public String getInputFormat() {
    return JsonInputFormat.class.getName();
  }

  @Override
  public String getOutputFormat() {
    return NamedTextOutputFormat.class.getName();
  }

  @Override
  public String getSerde() {
    return JsonSerDe.class.getName();
  }
}
