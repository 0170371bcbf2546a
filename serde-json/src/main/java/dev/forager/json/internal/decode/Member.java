package dev.forager.json.internal.decode;

/** What becomes of the value under one key of an object. */
final class Member {
  final Decoder decoder;

  /** The object's count of visits when this key was last met. Stamps need no clearing. */
  long seenInVisit;

  long mismatchInVisit;
  Mismatch mismatch;

  Member(Decoder decoder) {
    this.decoder = decoder;
  }
}
