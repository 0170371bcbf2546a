/**
 * The sessions and the hook that a server is configured with, to understand the vendors'
 * statements.
 */
package dev.forager.dialect;
