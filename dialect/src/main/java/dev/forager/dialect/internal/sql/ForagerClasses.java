package dev.forager.dialect.internal.sql;

import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** Forager's classes, by name only, since any of their jars may be absent. */
public final class ForagerClasses {
  public static final String JSON_SERDE = "dev.forager.json.JsonSerDe";
  public static final String JSON_INPUT = "dev.forager.json.JsonInputFormat";
  public static final String JSON_OUTPUT = "dev.forager.output.NamedTextOutputFormat";
  public static final String TO_JSON = "dev.forager.json.ToJson";
  public static final String HUDI_SERDE = "dev.forager.hudi.HudiSerDe";
  public static final String HUDI_INPUT = "dev.forager.hudi.HudiInputFormat";
  public static final String HUDI_OUTPUT = "dev.forager.hudi.ReadOnlyOutputFormat";
  public static final String PAIMON_HANDLER = "dev.forager.paimon.PaimonStorageHandler";

  public static final String PAIMON_SERDE = "dev.forager.paimon.internal.PaimonSerDe";
  public static final String PAIMON_INPUT = "dev.forager.paimon.internal.PaimonInputFormat";
  public static final String PAIMON_OUTPUT = "dev.forager.paimon.internal.PaimonOutputFormat";
  public static final String ICEBERG_SERDE = "dev.forager.iceberg.internal.IcebergSerDe";
  public static final String ICEBERG_INPUT = "dev.forager.iceberg.internal.IcebergInputFormat";
  public static final String ICEBERG_OUTPUT = "dev.forager.iceberg.internal.IcebergOutputFormat";
  public static final String ICEBERG_HANDLER = "dev.forager.iceberg.IcebergStorageHandler";

  private ForagerClasses() {}

  /**
   * Looks among the session's jars too. Hadoop's own lookup would remember a miss past an ADD JAR.
   */
  public static Optional<Class<?>> find(String name, Configuration session) {
    try {
      return Optional.of(Class.forName(name, false, session.getClassLoader()));
    } catch (ClassNotFoundException | LinkageError absent) {
      return Optional.empty();
    }
  }
}
