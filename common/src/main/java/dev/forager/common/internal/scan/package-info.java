/**
 * Works out which table a reader reads, and what the query wants of it. All state that Hive forces
 * readers to share is here.
 */
package dev.forager.common.internal.scan;
