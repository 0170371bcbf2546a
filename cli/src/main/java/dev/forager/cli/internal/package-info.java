/** The forager command and its subcommands. */
package dev.forager.cli.internal;
