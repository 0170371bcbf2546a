/** The storage handler of Paimon tables. */
package dev.forager.paimon;
