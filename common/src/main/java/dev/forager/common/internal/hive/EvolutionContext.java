package dev.forager.common.internal.hive;

/**
 * The names under which the dialect hands ALTER ICEBERG TABLE to the handler's meta hook, in Hive's
 * EnvironmentContext.
 */
public final class EvolutionContext {
  private static final String PREFIX = "forager.iceberg.alter.";

  public static final String COLUMN = PREFIX + "column";
  public static final String TYPE = PREFIX + "type";
  public static final String RENAMES_FIELDS = PREFIX + "rename.fields";

  /** The definitions of ADD COLUMN. */
  public static final String ADDED = PREFIX + "added";

  /** The names of DROP COLUMN, with commas between them. */
  public static final String DROPPED = PREFIX + "dropped";

  /** What RENAME COLUMN calls the column. */
  public static final String NEW_NAME = PREFIX + "new.name";

  /** Set by an EXPLAIN, which gets the planned changes back there. */
  public static final String EXPLAIN = PREFIX + "explain";

  private EvolutionContext() {}
}
