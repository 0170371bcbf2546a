/** The compression formats of text files, for reading and for writing. */
package dev.forager.core.internal.codec;
