/** What an engine gives the reader, and what it gets back besides rows. */
package dev.forager.json.internal.engine;
