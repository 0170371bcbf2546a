package dev.forager.core.internal.property;

/** The properties of Paimon, Hudi and Iceberg tables. */
public final class LakeProperties {
  public static final PropertyGroup COMMON = new PropertyGroup();
  public static final PropertyGroup HUDI = new PropertyGroup();
  public static final PropertyGroup PAIMON_TIME_TRAVEL = new PropertyGroup();
  public static final PropertyGroup PAIMON = new PropertyGroup();
  public static final PropertyGroup ICEBERG = new PropertyGroup();

  /** The dialect hands over the clauses of CREATE ICEBERG TABLE in these, which are not stored. */
  public static final PropertyGroup ICEBERG_CLAUSES = new PropertyGroup();

  public static final Property<String> ACCEPTED_OPTIONS =
      COMMON.text(
          "forager.lake.accept.options",
          "A comma-separated list of [unknown Paimon options](paimon.md#tables-that-are-refused) that Forager should ignore instead of refusing the table. You can also SET it, but the table's value wins");
  public static final Property<Boolean> SERVED =
      COMMON.flag(
          "forager.lake.served",
          false,
          "Marks the dialect's temporary copy of the definition of [another engine's table](sharing.md). It is never stored");
  public static final Property<String> HUDI_READ =
      HUDI.choice(
          "forager.hudi.read",
          "snapshot|read-optimized|all-files",
          "[Which files of a Hudi table are read](hudi.md#what-is-read): `snapshot`, `read-optimized` or `all-files`");
  public static final Property<Boolean> HUDI_READ_OPTIMIZED =
      HUDI.flag(
          "hoodie.query.as.ro.table",
          false,
          "Hudi's own property for `forager.hudi.read=read-optimized`");
  public static final Property<String> HUDI_AS_OF =
      HUDI.text(
          "forager.hudi.as.of",
          "Reads a Hudi table as it was at this instant, given as digits or as a date and time");
  public static final Property<Long> SNAPSHOT_ID =
      PAIMON_TIME_TRAVEL.number(
          "scan.snapshot-id",
          0,
          Long.MAX_VALUE,
          "Reads this snapshot of a Paimon table instead of the latest");
  public static final Property<String> TAG_NAME =
      PAIMON_TIME_TRAVEL.text("scan.tag-name", "Reads this tag of a Paimon table");
  public static final Property<String> VERSION =
      PAIMON_TIME_TRAVEL.text(
          "scan.version",
          "Reads the Paimon tag of this name, or if there is none, the snapshot with this id");
  public static final Property<String> TIMESTAMP =
      PAIMON_TIME_TRAVEL.text(
          "scan.timestamp",
          "Reads a Paimon table as it was at this time, which is in the session's time zone unless it names another");
  public static final Property<Long> TIMESTAMP_MILLIS =
      PAIMON_TIME_TRAVEL.number(
          "scan.timestamp-millis",
          0,
          Long.MAX_VALUE,
          "Reads a Paimon table as it was at this time, in milliseconds since 1970");
  public static final Property<Long> WATERMARK =
      PAIMON_TIME_TRAVEL.number(
          "scan.watermark", 0, Long.MAX_VALUE, "Reads a Paimon table as it was at this watermark");
  public static final Property<Boolean> PAIMON_PURGE =
      PAIMON.flag(
          "forager.paimon.purge",
          false,
          "Whether DROP TABLE deletes the files of [a Paimon table that Forager created](paimon.md#a-new-table). It is also set by `external.table.purge`, and by a CREATE TABLE without EXTERNAL");
  public static final Property<String> PAIMON_OWNED =
      PAIMON.text(
          "forager.paimon.owned",
          "Marks a Paimon table that Forager created, and therefore may alter and purge");

  public static final Property<Boolean> ICEBERG_PURGE =
      ICEBERG.flag(
          "forager.iceberg.purge",
          false,
          "Whether DROP TABLE deletes [an Iceberg table's files](iceberg.md#creating-and-dropping-a-table). It is also set by `external.table.purge`, and by a CREATE TABLE without EXTERNAL");
  public static final Property<String> ICEBERG_OWNED =
      ICEBERG.text(
          "forager.iceberg.owned",
          "Marks an Iceberg table that Forager created, and therefore may write to");
  public static final Property<Boolean> ICEBERG_FOLLOWS_SCHEMA =
      ICEBERG.flag(
          "forager.iceberg.follows.schema",
          false,
          "Marks a table that was defined [over an Iceberg folder](iceberg.md#another-catalogs-table) without a column list, and whose columns therefore follow Iceberg's schema");
  public static final Property<String> ICEBERG_COLUMNS =
      ICEBERG_CLAUSES.text("forager.iceberg.columns", "The column list of CREATE ICEBERG TABLE");
  public static final Property<String> ICEBERG_PARTITION_BY =
      ICEBERG_CLAUSES.text(
          "forager.iceberg.partition.by", "The PARTITION BY clause of CREATE ICEBERG TABLE");
  public static final Property<String> ICEBERG_CLUSTER_BY =
      ICEBERG_CLAUSES.text(
          "forager.iceberg.cluster.by", "The CLUSTER BY clause of CREATE ICEBERG TABLE");
  public static final Property<String> ICEBERG_BASE_LOCATION =
      ICEBERG_CLAUSES.text(
          "forager.iceberg.base.location", "The BASE_LOCATION of CREATE ICEBERG TABLE");

  public static final PropertyGroup ALL =
      PropertyGroup.unionOf(COMMON, HUDI, PAIMON, PAIMON_TIME_TRAVEL, ICEBERG, ICEBERG_CLAUSES);

  private LakeProperties() {}
}
