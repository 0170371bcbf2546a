/** Parses a type, and works out the schema changes that lead to it. */
package dev.forager.iceberg.evolution.internal;
