/** Changes the structured types of any Iceberg table, for programs that have their own Iceberg. */
package dev.forager.iceberg.evolution;
