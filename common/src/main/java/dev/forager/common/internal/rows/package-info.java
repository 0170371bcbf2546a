/** Hands core's columns to Hive, as its vectors or its Writables. */
package dev.forager.common.internal.rows;
