/** Rewrites the vendors' spellings of what Hive has too. */
package dev.forager.dialect.internal.sql;
