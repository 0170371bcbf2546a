package dev.forager.hudi.internal;

import java.io.Serializable;

/** What the logs make of one key: a record in Avro's binary form, or its deletion. */
final class Change implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Null for a deletion. */
  final byte[] record;

  /** The index of the record's schema among those of the logs. */
  final int schema;

  /** One of the {@link PlainValues}, or null. */
  final Serializable ordering;

  /** Whether the base file's record was deleted, and so has no say. */
  final boolean isOverBase;

  Change(byte[] record, int schema, Serializable ordering) {
    this(record, schema, ordering, false);
  }

  private Change(byte[] record, int schema, Serializable ordering, boolean isOverBase) {
    this.record = record;
    this.schema = schema;
    this.ordering = ordering;
    this.isOverBase = isOverBase;
  }

  static Change deletion(Serializable ordering) {
    return new Change(null, -1, ordering);
  }

  boolean isDeletion() {
    return record == null;
  }

  Change overBase() {
    return new Change(record, schema, ordering, true);
  }
}
