/** Works out a table's columns and properties from its files, and how a table differs from them. */
package dev.forager.json.internal.infer;
