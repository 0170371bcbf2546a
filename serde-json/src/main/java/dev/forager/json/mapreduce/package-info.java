/** The formats of JSON files for {@code mapreduce} jobs. */
package dev.forager.json.mapreduce;
