package dev.forager.core.internal.property;

/** What a session, a server or a job sets, and no table. */
public final class Settings {
  public static final PropertyGroup BAD_ROWS = new PropertyGroup();
  public static final PropertyGroup OTHERS = new PropertyGroup();

  public static final Property<String> SKIPPING =
      BAD_ROWS.text("odps.sql.unstructured.text.bad.row.skipping", "`on` or `off`");
  public static final Property<String> DEBUG_ROWS =
      BAD_ROWS
          .text(SKIPPING + ".debug.num", "How many skipped rows to log, up to 1000")
          .withDefault("0");
  public static final Property<Boolean> SHOW_TEXT =
      BAD_ROWS.flag(
          "forager.bad.rows.show.text",
          true,
          "In the server's own configuration: whether messages [quote records](bad-rows.md#withholding-record-text)");
  public static final Property<String> DIALECT_JSON =
      OTHERS.choice(
          "forager.dialect.json",
          "auto|all|none",
          ": which [existing JSON tables](dialect.md#existing-json-tables) a session serves");
  public static final Property<String> DIALECT_LAKES =
      OTHERS.choice(
          "forager.dialect.lakes",
          "auto|all|none",
          ": which [lake tables of other engines](sharing.md#which-tables-are-served) a session serves");
  public static final Property<String> OUTPUT_ONLY =
      OTHERS.text(
          "forager.output.<property>",
          "A property of [a MapReduce job's](mapreduce.md) output alone");

  private Settings() {}
}
