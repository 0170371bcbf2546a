/** The InputFormat, SerDe and splits of a lake table. */
package dev.forager.lake.internal.read;
