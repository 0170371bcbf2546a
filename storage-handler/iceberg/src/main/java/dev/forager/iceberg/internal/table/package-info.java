/** Opens an Iceberg table's files and metadata, and translates its types and values. */
package dev.forager.iceberg.internal.table;
