/** Checks and skips JSON text, without interpreting it. */
package dev.forager.json.internal.syntax;
