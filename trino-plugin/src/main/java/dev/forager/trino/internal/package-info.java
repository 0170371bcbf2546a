/** Adapts the JSON reader to Trino's Hive connector. */
package dev.forager.trino.internal;
