package dev.forager.hudi.internal;

import dev.forager.hudi.HudiInputFormat;
import dev.forager.hudi.HudiSerDe;
import dev.forager.hudi.ReadOnlyOutputFormat;
import java.util.Collections;
import java.util.Set;
import org.apache.hadoop.hive.ql.io.AbstractStorageFormatDescriptor;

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
