/** Follows a statement from its text through its compilation. */
package dev.forager.dialect.internal;
