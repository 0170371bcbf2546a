/** The one lexer for the vendors' statements, and a cursor for grammars to read its tokens with. */
package dev.forager.core.internal.sql;
