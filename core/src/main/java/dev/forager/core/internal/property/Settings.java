package dev.forager.core.internal.property;

/** What a session, a server or a job sets, and no table. */
public final class Settings {
  public static final PropertyGroup BAD_ROWS = new PropertyGroup();
  public static final PropertyGroup OTHERS = new PropertyGroup();

  public static final Property<String> SKIPPING =
      BAD_ROWS.text(
          "odps.sql.unstructured.text.bad.row.skipping",
          "Turns the skipping of bad rows `on` or `off` for a session or a server");
  public static final Property<String> DEBUG_ROWS =
      BAD_ROWS
          .text(
              SKIPPING + ".debug.num",
              "How many of the skipped rows to log as examples, at most 1000")
          .withDefault("0");
  public static final Property<Boolean> SHOW_TEXT =
      BAD_ROWS.flag(
          "forager.bad.rows.show.text",
          true,
          "Whether messages and logs [quote the text of bad records](bad-rows.md#withholding-record-text). It belongs in the server's own configuration");
  public static final Property<String> DIALECT_JSON =
      OTHERS.choice(
          "forager.dialect.json",
          "auto|all|none",
          "Which [tables that name Hive's own JSON SerDes](dialect.md#existing-json-tables) Forager reads and writes: `auto`, `all` or `none`");
  public static final Property<String> DIALECT_LAKES =
      OTHERS.choice(
          "forager.dialect.lakes",
          "auto|all|none",
          "Which [lake tables of other engines](sharing.md#which-tables-are-served) Forager reads and writes: `auto`, `all` or `none`");
  public static final Property<String> OUTPUT_ONLY =
      OTHERS.text(
          "forager.output.<property>",
          "Sets a property only for the output of [a MapReduce job](mapreduce.md)");

  private Settings() {}
}
