/** What a query asks of a reader: which columns, and which rows. */
package dev.forager.core.internal.scan;
