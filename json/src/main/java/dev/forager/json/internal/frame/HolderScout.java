package dev.forager.json.internal.frame;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.util.Collections;
import java.util.Optional;

/**
 * Finds the keys beside the records, which may stand any distance after them. It frames the same
 * text a second time, one holder ahead of the reader, so that neither has to keep the records.
 */
public final class HolderScout {
  private final ReadBuffer window;
  private final RecordDecoder decoder;
  private final RecordFramer framer;
  private final HolderMembers members;

  /** Takes a window of its own, at the place where the reader's starts. */
  public HolderScout(ReadBuffer window, JsonTable table) {
    this.window = window;
    decoder =
        new RecordDecoder(
            table, Projection.of(table.row(), Collections.emptyList(), Collections.emptyList()), 1);
    framer = new RecordFramer(window, table, decoder);
    members = new HolderMembers(table);
    framer.reportTo(members);
  }

  /** To be called if and only if the reader's framer detects its own. */
  public void detectLayout() throws IOException {
    framer.detectLayout();
  }

  /** The wanted members of the holder at an offset, unless it is damaged before one of them. */
  Optional<ByteBuilder> membersOf(long holder) throws IOException {
    while (members.closedHolder() < holder) {
      decoder.batch().reset();
      FramingStep step = framer.next(0);
      if (step == FramingStep.NEEDS_INPUT) {
        window.refill();
      } else if (step == FramingStep.END) {
        members.close(false);
        break;
      }
    }
    if (members.closedHolder() != holder) {
      throw new IOException("the file changed while it was read");
    }
    return members.asObject();
  }
}
