/** A table's definition, parsed and checked once. */
package dev.forager.json.internal.table;
