/** Finds the definition that files are checked against, and reports what the check found. */
package dev.forager.cli.internal.check;
