/** File formats that Paimon finds before its own, and that correct them. */
package dev.forager.paimon.internal.format;
