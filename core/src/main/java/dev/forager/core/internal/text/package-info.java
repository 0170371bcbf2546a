/** Wording for messages. */
package dev.forager.core.internal.text;
