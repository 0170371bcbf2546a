/** Proposes columns and properties from a sample of files. */
package dev.forager.json.internal.infer;
