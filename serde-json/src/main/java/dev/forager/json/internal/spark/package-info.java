/** What Spark needs beside Hive's interfaces: its own form of values, and its accumulators. */
package dev.forager.json.internal.spark;
