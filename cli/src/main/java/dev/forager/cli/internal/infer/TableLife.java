package dev.forager.cli.internal.infer;

/** How long a table lasts, which limits how it can name its files. */
public enum TableLife {
  STORED,

  /** Hive cannot change the location of a temporary table. */
  ONE_RUN,

  /** Only the command's own server can filter the partitions of a temporary table. */
  ONE_RUN_ON_ANY_SERVER
}
