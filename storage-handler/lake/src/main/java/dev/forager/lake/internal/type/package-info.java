/** Pairs a table's declared columns with its stored ones. */
package dev.forager.lake.internal.type;
