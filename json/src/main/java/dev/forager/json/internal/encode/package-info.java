/** Writes an engine's values as records that the table reads back equal. */
package dev.forager.json.internal.encode;
