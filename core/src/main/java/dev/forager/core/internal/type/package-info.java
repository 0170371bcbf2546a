/** The types of columns, whatever the format or engine. */
package dev.forager.core.internal.type;
