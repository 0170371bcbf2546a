/** Plans, reads and writes Paimon tables with Paimon's own library. */
package dev.forager.paimon.internal;
