/** Chooses a Hudi table's files, and has Hudi's own reader merge those that have logs. */
package dev.forager.hudi.internal;
