/** Adapts the JSON reader and writer to MapReduce jobs, whose rows are HCatRecords. */
package dev.forager.json.internal.job;
