package dev.forager.core.internal.scan;

/** A reader that knows where the rows of its last batch are stored. */
public interface PositionedReader extends BatchReader {
  String file();

  /** Takes a row of the batch's columns, and counts the file's from zero. */
  long positionOf(int row);
}
