package dev.forager.lake.internal.handler;

/** The statements that change stored rows. Hive turns each into deletions and insertions. */
public enum RowChange {
  DELETE,
  UPDATE,
  MERGE
}
