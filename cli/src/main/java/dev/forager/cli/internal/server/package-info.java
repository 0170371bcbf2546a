/** A HiveServer2 that runs whole in one JVM, and its warehouse. */
package dev.forager.cli.internal.server;
