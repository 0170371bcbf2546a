/** Which files belong to a table. */
package dev.forager.core.internal.files;
