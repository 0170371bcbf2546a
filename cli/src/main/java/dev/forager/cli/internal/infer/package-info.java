/** Prints the statements that define a table over existing files. */
package dev.forager.cli.internal.infer;
