/** The storage handler of Iceberg tables. */
package dev.forager.iceberg;
