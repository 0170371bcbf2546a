/** Adapts the JSON reader and writer to Hive and Presto. */
package dev.forager.json.internal.hive;
