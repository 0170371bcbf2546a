/** Plans an Iceberg scan, and reads its data and delete files. */
package dev.forager.iceberg.internal.read;
