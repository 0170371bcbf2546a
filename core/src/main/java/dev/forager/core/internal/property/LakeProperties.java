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
          "Names of [unknown options](paimon.md#tables-that-are-refused) to let pass, with commas between them. It can also be SET, and the table's own wins");
  public static final Property<Boolean> SERVED =
      COMMON.flag(
          "forager.lake.served",
          false,
          "Marks the dialect's copy of [another engine's table](sharing.md), and is never stored");
  public static final Property<String> HUDI_READ =
      HUDI.choice(
          "forager.hudi.read",
          "snapshot|read-optimized|all-files",
          ". See [Hudi](hudi.md#what-is-read)");
  public static final Property<Boolean> HUDI_READ_OPTIMIZED =
      HUDI.flag(
          "hoodie.query.as.ro.table",
          false,
          "Hudi's own way to say `forager.hudi.read=read-optimized`");
  public static final Property<String> HUDI_AS_OF =
      HUDI.text(
          "forager.hudi.as.of",
          "An instant to read in place of the latest, in digits or as a time");
  public static final Property<Long> SNAPSHOT_ID =
      PAIMON_TIME_TRAVEL.number(
          "scan.snapshot-id",
          0,
          Long.MAX_VALUE,
          "A Paimon snapshot to read in place of the latest");
  public static final Property<String> TAG_NAME =
      PAIMON_TIME_TRAVEL.text("scan.tag-name", "A Paimon tag");
  public static final Property<String> VERSION =
      PAIMON_TIME_TRAVEL.text("scan.version", "A tag, or else a snapshot");
  public static final Property<String> TIMESTAMP =
      PAIMON_TIME_TRAVEL.text(
          "scan.timestamp", "A time, in the session's zone unless it names one");
  public static final Property<Long> TIMESTAMP_MILLIS =
      PAIMON_TIME_TRAVEL.number(
          "scan.timestamp-millis", 0, Long.MAX_VALUE, "The same, in milliseconds since 1970");
  public static final Property<Long> WATERMARK =
      PAIMON_TIME_TRAVEL.number("scan.watermark", 0, Long.MAX_VALUE, "A watermark");
  public static final Property<Boolean> PAIMON_PURGE =
      PAIMON.flag(
          "forager.paimon.purge",
          false,
          "Whether DROP deletes the files of [a Paimon table that Forager created](paimon.md#a-new-table). `external.table.purge` sets it too, as does a CREATE without EXTERNAL");
  public static final Property<String> PAIMON_OWNED =
      PAIMON.text(
          "forager.paimon.owned",
          "Marks a Paimon table that Forager created, and so may alter and purge");

  public static final Property<Boolean> ICEBERG_PURGE =
      ICEBERG.flag(
          "forager.iceberg.purge",
          false,
          "Whether DROP deletes [an Iceberg table's files](iceberg.md). `external.table.purge` sets it too, as does a CREATE without EXTERNAL");
  public static final Property<String> ICEBERG_OWNED =
      ICEBERG.text(
          "forager.iceberg.owned", "Marks an Iceberg table that Forager created, and so may write");
  public static final Property<Boolean> ICEBERG_FOLLOWS_SCHEMA =
      ICEBERG.flag(
          "forager.iceberg.follows.schema",
          false,
          "Marks [a folder's table](iceberg.md#another-catalogs-table) that was defined without columns, and so shows Iceberg's");
  public static final Property<String> ICEBERG_COLUMNS =
      ICEBERG_CLAUSES.text("forager.iceberg.columns", "The columns of CREATE ICEBERG TABLE");
  public static final Property<String> ICEBERG_PARTITION_BY =
      ICEBERG_CLAUSES.text("forager.iceberg.partition.by", "Its PARTITION BY");
  public static final Property<String> ICEBERG_CLUSTER_BY =
      ICEBERG_CLAUSES.text("forager.iceberg.cluster.by", "Its CLUSTER BY");
  public static final Property<String> ICEBERG_BASE_LOCATION =
      ICEBERG_CLAUSES.text("forager.iceberg.base.location", "Its BASE_LOCATION");

  public static final PropertyGroup ALL =
      PropertyGroup.unionOf(COMMON, HUDI, PAIMON, PAIMON_TIME_TRAVEL, ICEBERG, ICEBERG_CLAUSES);

  private LakeProperties() {}
}
