package dev.forager.json.internal.decode;

import dev.forager.json.internal.bytes.Utf8;
import dev.forager.json.internal.bytes.Words;
import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.table.KeyMapping;
import java.util.Map;

/** Finds the member that a key stands for, and remembers a bounded number of spellings. */
final class KeyTable {
  private final KeyMapping mapping;
  private final Map<String, Member> members;
  private final boolean hasNonAsciiNames;
  private final int maxLeads;

  private Lead[] leads = new Lead[16];
  private int[] hashes = new int[16];
  private int count;
  private boolean matchedAny;

  /** Takes members by canonical key, with null for a declared key that the query does not read. */
  KeyTable(KeyMapping mapping, Map<String, Member> members) {
    this.mapping = mapping;
    this.members = members;
    hasNonAsciiNames =
        members.keySet().stream().flatMapToInt(String::chars).anyMatch(c -> c >= 0x80);
    maxLeads = Lead.SPARE + 4 * members.size();
  }

  /**
   * The lead in the given range, whose key starts at {@code key}. It is noted as the one that
   * follows {@code previous}.
   */
  Lead find(byte[] bytes, int from, int key, int to, Lead previous) {
    int hash = (int) Words.hash(bytes, from, to);
    int mask = leads.length - 1;
    for (int slot = hash & mask; leads[slot] != null; slot = (slot + 1) & mask) {
      if (hashes[slot] == hash
          && leads[slot].length == to - from
          && leads[slot].isAt(bytes, from)) {
        previous.next = leads[slot];
        return leads[slot];
      }
    }
    Lead lead = resolve(bytes, from, key, to);
    if (count < maxLeads && lead.length <= Lead.LONGEST_REMEMBERED) {
      remember(lead, hash);
      previous.next = lead;
    }
    return lead;
  }

  boolean matchedAny() {
    return matchedAny;
  }

  private Lead resolve(byte[] bytes, int from, int key, int to) {
    int closingQuote = to - 1;
    while (bytes[closingQuote] != '"') {
      closingQuote--;
    }
    if (!Utf8.isValid(bytes, key, closingQuote)) {
      return new Lead(bytes, from, to, null, !hasNonAsciiNames);
    }
    String name = mapping.canonical(Escapes.unescape(bytes, key + 1, closingQuote));
    matchedAny |= members.containsKey(name);
    return new Lead(bytes, from, to, members.get(name), true);
  }

  private void remember(Lead lead, int hash) {
    if (++count * 4 > leads.length) {
      Lead[] oldLeads = leads;
      int[] oldHashes = hashes;
      leads = new Lead[oldLeads.length * 2];
      hashes = new int[leads.length];
      for (int slot = 0; slot < oldLeads.length; slot++) {
        if (oldLeads[slot] != null) {
          insert(oldLeads[slot], oldHashes[slot]);
        }
      }
    }
    insert(lead, hash);
  }

  private void insert(Lead lead, int hash) {
    int slot = hash & (leads.length - 1);
    while (leads[slot] != null) {
      slot = (slot + 1) & (leads.length - 1);
    }
    leads[slot] = lead;
    hashes[slot] = hash;
  }
}
