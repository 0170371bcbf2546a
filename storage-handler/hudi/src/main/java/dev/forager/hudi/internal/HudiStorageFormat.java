package dev.forager.hudi.internal;

import org.apache.hadoop.hive.ql.io.AbstractStorageFormatDescriptor;
import java.util.Collections;
import dev.forager.hudi.HudiInputFormat;
import dev.forager.hudi.HudiSerDe;
import dev.forager.hudi.ReadOnlyOutputFormat;
import java.util.Set;

/** Gives {@code STORED AS FORAGER_HUDI} its meaning. */
public final class HudiStorageFormat extends AbstractStorageFormatDescriptor {
  @Override
  public Set<String> getNames() {
    return Collections.singleton("FORAGER_HUDI");
  }

  @Override
  public String getInputFormat() {
    return HudiInputFormat.class.getName();
  }

  @Override
  public String getOutputFormat() {
    return ReadOnlyOutputFormat.class.getName();
  }

  @Override
  public String getSerde() {
    return HudiSerDe.class.getName();
  }
}
