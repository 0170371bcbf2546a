/** Looks at many bytes at a time, with the widest instructions that the running JVM offers. */
package dev.forager.json.internal.kernel;
