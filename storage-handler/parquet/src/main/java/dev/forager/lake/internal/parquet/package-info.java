/** Reads Parquet files into columns, for Hudi and Iceberg. */
package dev.forager.lake.internal.parquet;
