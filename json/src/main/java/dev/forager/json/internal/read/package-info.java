/** Reads splits, or single lines, into a batch. */
package dev.forager.json.internal.read;
