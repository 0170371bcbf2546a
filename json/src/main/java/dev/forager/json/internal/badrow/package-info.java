/** Failing on, skipping, keeping and describing the records that cannot be read. */
package dev.forager.json.internal.badrow;
