package dev.forager.paimon.internal;

import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** Describes a table that Hive does not know yet, in types that relocation leaves alone. */
public final class PaimonFolder {
  private PaimonFolder() {}

  public static Map<String, Optional<TypeInfo>> columns(Path folder, Configuration conf)
      throws IOException {
    return PaimonTable.open(new LakeDefinition(new Properties(), folder), conf)
        .columns()
        .hiveColumns();
  }
}
