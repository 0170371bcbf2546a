/** Names, opens and commits the files of a task. */
package dev.forager.output.internal;
