/** What all lake formats share, starting with Hive's definition of a table. */
package dev.forager.lake.internal;
