/** Turns a file's stored bytes into UTF-8 text. */
package dev.forager.json.internal.source;
