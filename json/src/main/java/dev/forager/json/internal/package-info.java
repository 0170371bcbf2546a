/** The entry to JSON tables. An adapter starts at {@link dev.forager.json.internal.JsonFormat}. */
package dev.forager.json.internal;
