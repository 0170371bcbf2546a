/** The statements that Hive lacks. */
package dev.forager.dialect.internal.statement;
