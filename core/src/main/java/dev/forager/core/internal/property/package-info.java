/** The one declaration of each property and setting, and the parsing that follows from it. */
package dev.forager.core.internal.property;
