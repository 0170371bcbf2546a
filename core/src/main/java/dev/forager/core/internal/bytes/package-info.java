/** Growing, scanning and validating arrays of bytes, eight at a time where that pays. */
package dev.forager.core.internal.bytes;
