/** Decides which tests of a filter a table format may be trusted with. */
package dev.forager.lake.internal.filter;
