/** Generates data, and times Forager and its peers on it. */
package dev.forager.benchmarks.internal;
