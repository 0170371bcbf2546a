/**
 * The classes that Hive calls for an Iceberg table. The metastore stores the names of the SerDe and
 * the formats.
 */
package dev.forager.iceberg.internal;
