/** Finds the records in a file's text, and the next one after a fault. */
package dev.forager.json.internal.frame;
