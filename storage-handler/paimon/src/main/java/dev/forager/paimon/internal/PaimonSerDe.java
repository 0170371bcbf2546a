package dev.forager.paimon.internal;

import dev.forager.lake.internal.handler.HandlerSerDe;

/** The metastore keeps this name with each table. */
public final class PaimonSerDe extends HandlerSerDe {}
