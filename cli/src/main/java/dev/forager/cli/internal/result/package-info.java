/** The forms in which the command prints a result. */
package dev.forager.cli.internal.result;
