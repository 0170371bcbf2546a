/**
 * The SerDe and the formats of JSON tables, for Hive, Presto and {@code mapred} jobs, and TO_JSON.
 */
package dev.forager.json;
