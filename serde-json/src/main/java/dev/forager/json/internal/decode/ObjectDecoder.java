package dev.forager.json.internal.decode;

import dev.forager.json.internal.syntax.Fault;
import dev.forager.json.internal.table.KeyMapping;
import dev.forager.json.internal.value.Problem;
import java.util.Map;
import java.util.Objects;

/**
 * Hands each value of an object to the decoder for its key. In any other value, all are missing.
 */
final class ObjectDecoder extends Decoder {
  private final String path;
  private final Skipper skipper;
  private final KeyTable keys;
  private final Member[] members;
  private final Member illegibleKeys = new Member(null);
  private final Lead start = new Lead(new byte[0], 0, 0, null, true);

  private long visit;
  private long mismatchInVisit;

  ObjectDecoder(Decoding decoding, String path, KeyMapping mapping, Map<String, Member> members) {
    super(decoding);
    this.path = path;
    this.skipper = decoding.skipper;
    this.keys = new KeyTable(mapping, members);
    this.members = members.values().stream().filter(Objects::nonNull).toArray(Member[]::new);
  }

  @Override
  int decode(int from, int row) {
    byte[] bytes = scanner.bytes();
    if (bytes[from] != '{') {
      return scanner.skipValue(from);
    }
    if (!scanner.enter()) {
      return scanner.fail(Fault.DEPTH, from);
    }
    visit++;
    int at = from;
    Lead lead = start;
    while (true) {
      if (lead.next != null && lead.next.isAt(bytes, at)) {
        lead = lead.next;
      } else if (bytes[at] == '}') {
        return close(at);
      } else {
        int separator = scanner.skipSpace(at);
        if (lead != start && bytes[separator] != ',') {
          return close(separator);
        }
        int key = scanner.skipSpace(separator + 1);
        if (lead == start && bytes[key] == '}') {
          return close(key);
        }
        int value = scanner.skipKey(key);
        if (value < 0) {
          return value;
        }
        lead = keys.find(bytes, at, key, value, lead);
      }
      if (!lead.legible) {
        noteIllegibleKey(at, at + lead.length);
      }
      int value = lead.findValue(scanner, bytes, at);
      if (lead.member != null) {
        at = decodeMember(lead.member, value, row);
      } else {
        at = Skipper.takes(bytes[value]) ? skipper.skip(value, lead) : scanner.skipValue(value);
      }
      if (at < 0) {
        return at;
      }
    }
  }

  @Override
  void clear(int row) {
    for (Member member : members) {
      member.decoder.clear(row);
    }
  }

  /** Whether the object decoded last had the member's key. */
  boolean saw(Member member) {
    return member.seenInVisit == visit;
  }

  boolean matchedAnyKey() {
    return keys.matchedAny();
  }

  private int decodeMember(Member member, int at, int row) {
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
      hold(illegibleKeys, new Mismatch(path, "a key", Problem.NOT_UTF8, from + 1, to));
    }
  }

  private void hold(Member member, Mismatch mismatch) {
    member.mismatch = mismatch;
    member.mismatchInVisit = visit;
    mismatchInVisit = visit;
  }

  private int close(int at) {
    if (mismatchInVisit == visit) {
      release(illegibleKeys);
      for (Member member : members) {
        release(member);
      }
    }
    return scanner.closeObject(at);
  }

  private void release(Member member) {
    if (member.mismatchInVisit == visit
        && (decoding.mismatch == null || member.mismatch.from < decoding.mismatch.from)) {
      decoding.mismatch = member.mismatch;
    }
  }
}
