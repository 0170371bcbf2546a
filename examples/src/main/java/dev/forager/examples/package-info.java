/** A complete MapReduce job on JSON files. */
package dev.forager.examples;
