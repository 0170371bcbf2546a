/** What every format and engine shares. Nothing below this package knows an engine. */
package dev.forager.core.internal;
