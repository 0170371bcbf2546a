package dev.forager.json.internal.decode;

/** What becomes of the value under one key of an object. */
final class KeyHandler {
  final Decoder decoder;

  /** The object's count of visits when this key was last met. Stamps need no clearing. */
  long seenInVisit;

  long mismatchInVisit;
  TypeMismatch mismatch;

  KeyHandler(Decoder decoder) {
    this.decoder = decoder;
  }
}
