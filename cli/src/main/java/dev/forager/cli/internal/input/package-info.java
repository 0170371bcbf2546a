/** Finds the files that a command's paths name, on any of Hadoop's file systems. */
package dev.forager.cli.internal.input;
