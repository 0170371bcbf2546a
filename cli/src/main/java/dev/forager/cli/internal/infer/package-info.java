/** Prints the statements that define a table over local files. */
package dev.forager.cli.internal.infer;
