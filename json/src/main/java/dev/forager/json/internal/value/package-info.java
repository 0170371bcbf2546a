/** Parses numbers and times from text. */
package dev.forager.json.internal.value;
