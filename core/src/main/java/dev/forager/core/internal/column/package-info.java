/** Rows of values in plain arrays, which readers fill and engines adopt. */
package dev.forager.core.internal.column;
