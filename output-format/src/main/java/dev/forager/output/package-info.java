/** An OutputFormat that names and compresses text files as a table's properties say. */
package dev.forager.output;
