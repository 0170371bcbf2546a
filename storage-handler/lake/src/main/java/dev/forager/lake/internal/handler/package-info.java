/** The storage handler and meta hook of a lake table, and the staging and commit of an INSERT. */
package dev.forager.lake.internal.handler;
