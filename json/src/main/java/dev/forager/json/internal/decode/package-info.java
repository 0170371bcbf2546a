/** A tree of decoders, built once from the column types, that turns one record into a row. */
package dev.forager.json.internal.decode;
