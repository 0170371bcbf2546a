/** Keeps an Iceberg table's pointer and columns in the metastore. */
package dev.forager.iceberg.internal.catalog;
