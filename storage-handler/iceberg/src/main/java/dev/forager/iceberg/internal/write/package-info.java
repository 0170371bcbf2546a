/** Writes an INSERT's data files, and commits them to an Iceberg table. */
package dev.forager.iceberg.internal.write;
