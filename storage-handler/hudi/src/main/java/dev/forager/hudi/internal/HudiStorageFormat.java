package dev.forager.hudi.internal;

import java.util.Collections;
import java.util.Set;
import org.apache.hadoop.hive.ql.io.AbstractStorageFormatDescriptor;

/**
 * Gives {@code STORED AS FORAGER_HUDI} its meaning. It loads no class, since Hive keeps it after
 * the session that added its jar has closed that jar.
 */
public final class HudiStorageFormat extends AbstractStorageFormatDescriptor {
  @Override
  public Set<String> getNames() {
    return Collections.singleton("FORAGER_HUDI");
  }

  @Override
  public String getInputFormat() {
    return "dev.forager.hudi.HudiInputFormat";
  }

  @Override
  public String getOutputFormat() {
    return "dev.forager.hudi.ReadOnlyOutputFormat";
  }

  @Override
  public String getSerde() {
    return "dev.forager.hudi.HudiSerDe";
  }
}
