package dev.forager.json.internal.decode;

import dev.forager.json.internal.syntax.SyntaxFault;
import dev.forager.json.internal.table.KeyMapping;
import dev.forager.json.internal.value.ValueProblem;
import java.util.Map;
import java.util.Objects;

/**
 * Hands each value of an object to the decoder for its key. A string may hold the object. In any
 * other value, all are missing.
 */
final class ObjectDecoder extends Decoder {
  private final String path;
  private final ValueSkipper skipper;
  private final KeyTable keys;
  private final KeyHandler[] members;
  private final KeyHandler illegibleKeys = new KeyHandler(null);
  private final KeySpelling start = new KeySpelling(new byte[0], 0, 0, null, true);

  private long visit;
  private long mismatchInVisit;

  ObjectDecoder(
      DecodingState decoding, String path, KeyMapping mapping, Map<String, KeyHandler> members) {
    super(decoding);
    this.path = path;
    this.skipper = decoding.skipper;
    this.keys = new KeyTable(scanner, mapping, members);
    this.members = members.values().stream().filter(Objects::nonNull).toArray(KeyHandler[]::new);
  }

  @Override
  int decode(int from, int row) {
    byte[] bytes = scanner.bytes();
    if (bytes[from] != '{') {
      return decodeEmbeddedOrSkip(from, '{', row);
    }
    if (!scanner.enter()) {
      return scanner.fail(SyntaxFault.DEPTH, from);
    }
    visit++;
    int at = from;
    KeySpelling spelling = start;
    while (true) {
      KeySpelling guessed;
      if (spelling.next != null && spelling.next.isAt(bytes, at)) {
        spelling = spelling.next;
      } else if (bytes[at] == '}') {
        return close(at);
      } else if ((guessed = keys.guess(bytes, at, spelling, spelling == start)) != null) {
        spelling = guessed;
      } else {
        int separator = scanner.skipSpace(at);
        if (spelling != start && bytes[separator] != ',') {
          return close(separator);
        }
        int key = scanner.skipSpace(separator + 1);
        if (spelling == start && bytes[key] == '}') {
          return close(key);
        }
        int value = scanner.skipKey(key);
        if (value < 0) {
          return value;
        }
        spelling = keys.find(bytes, at, key, value, spelling);
      }
      if (!spelling.legible) {
        noteIllegibleKey(at, at + spelling.length);
      }
      int value = spelling.findValue(scanner, bytes, at);
      if (spelling.member != null) {
        at = decodeMember(spelling.member, value, row);
      } else {
        at =
            ValueSkipper.takes(bytes[value])
                ? skipper.skip(value, spelling)
                : scanner.skipScalar(value);
      }
      if (at < 0) {
        return at;
      }
    }
  }

  @Override
  void clear(int row) {
    for (KeyHandler member : members) {
      member.decoder.clear(row);
    }
  }

  /** Whether the object decoded last had the member's key. */
  boolean saw(KeyHandler member) {
    return member.seenInVisit == visit;
  }

  boolean matchedAnyKey() {
    return keys.matchedAny();
  }

  private int decodeMember(KeyHandler member, int at, int row) {
    if (saw(member)) {
      member.decoder.clear(row);
      member.mismatchInVisit = 0;
    }
    member.seenInVisit = visit;
    int end = member.decoder.decode(at, row);
    if (decoding.mismatch != null) {
      hold(member, decoding.takeMismatch());
    }
    return end;
  }

  private void noteIllegibleKey(int from, int to) {
    if (!decoding.mismatchIsNull) {
      hold(
          illegibleKeys,
          new TypeMismatch(path, "a key", ValueProblem.NOT_UTF8, scanner.bytes(), from + 1, to));
    }
  }

  private void hold(KeyHandler member, TypeMismatch mismatch) {
    member.mismatch = mismatch;
    member.mismatchInVisit = visit;
    mismatchInVisit = visit;
  }

  private int close(int at) {
    if (mismatchInVisit == visit) {
      release(illegibleKeys);
      for (KeyHandler member : members) {
        release(member);
      }
    }
    return scanner.closeObject(at);
  }

  private void release(KeyHandler member) {
    if (member.mismatchInVisit == visit
        && (decoding.mismatch == null || member.mismatch.position < decoding.mismatch.position)) {
      decoding.mismatch = member.mismatch;
    }
  }
}
