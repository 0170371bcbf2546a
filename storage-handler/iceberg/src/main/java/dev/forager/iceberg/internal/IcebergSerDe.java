package dev.forager.iceberg.internal;

import dev.forager.lake.internal.handler.HandlerSerDe;

/** The metastore keeps this name with each table. */
public final class IcebergSerDe extends HandlerSerDe {}
