package dev.forager.paimon.internal;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.utils.IOUtils;
import org.apache.paimon.utils.Pair;

/**
 * Writes any number of buckets. Paimon's writer shares one buffer among them, and with thousands it
 * spills for nearly every row. So it gets only the first ones. The others are dealt out to a few
 * files, and each file is then written in the same way.
 */
final class WriterInRounds implements Closeable {
  private static final int BUCKETS_A_ROUND = 256;
  private static final int LATER_ROUNDS = 32;

  private final FileStoreTable table;
  private final String user;
  private final boolean overwrites;
  private final SpillingWriter first;
  private final List<WaitingRows> later = new ArrayList<>();

  /** By partition and bucket. */
  private final Map<Pair<BinaryRow, Integer>, Integer> orderOfArrival = new HashMap<>();

  private boolean firstIsClosed;

  WriterInRounds(FileStoreTable table, String user, boolean overwrites) {
    this.table = table;
    this.user = user;
    this.overwrites = overwrites;
    first = new SpillingWriter(table, user, overwrites);
  }

  void write(InternalRow row, OptionalInt bucket) throws IOException {
    int arrival = arrivalOf(first.placeOf(row, bucket));
    if (arrival < BUCKETS_A_ROUND) {
      first.write(row, bucket);
      return;
    }
    int round = (arrival - BUCKETS_A_ROUND) % LATER_ROUNDS;
    if (round == later.size()) {
      later.add(new WaitingRows(table.rowType()));
    }
    later.get(round).add(row, bucket);
  }

  private int arrivalOf(Pair<BinaryRow, Integer> place) {
    Integer arrival = orderOfArrival.get(place);
    if (arrival == null) {
      arrival = orderOfArrival.size();
      orderOfArrival.put(Pair.of(place.getLeft().copy(), place.getRight()), arrival);
    }
    return arrival;
  }

  List<CommitMessage> finish() throws IOException {
    List<CommitMessage> messages = new ArrayList<>(first.finish());
    closeFirst();
    for (WaitingRows rows : later) {
      try (WriterInRounds next = new WriterInRounds(table, user, overwrites)) {
        rows.drainInto(next);
        messages.addAll(next.finish());
      }
    }
    return messages;
  }

  private void closeFirst() throws IOException {
    if (!firstIsClosed) {
      firstIsClosed = true;
      first.close();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.closeAllQuietly(later);
    closeFirst();
  }
}
