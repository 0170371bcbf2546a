/** The SerDe and the formats of Hudi tables. */
package dev.forager.hudi;
