package dev.forager.json.internal.decode;

import java.util.List;

/** Gives one value to several decoders, where mappings or paths overlap. */
final class SharedValueDecoder extends Decoder {
  private final Decoder[] decoders;

  SharedValueDecoder(DecodingState decoding, List<Decoder> decoders) {
    super(decoding);
    this.decoders = decoders.toArray(new Decoder[0]);
  }

  @Override
  int decode(int at, int row) {
    int end = decoders[0].decode(at, row);
    for (int i = 1; i < decoders.length && end >= 0 && decoding.mismatch == null; i++) {
      end = decoders[i].decode(at, row);
    }
    return end;
  }

  @Override
  void clear(int row) {
    for (Decoder decoder : decoders) {
      decoder.clear(row);
    }
  }
}
