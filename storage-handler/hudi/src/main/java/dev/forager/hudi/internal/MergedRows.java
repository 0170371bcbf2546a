package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericRecord;
import org.apache.hudi.avro.HoodieAvroUtils;
import org.apache.hudi.common.model.HoodieRecord;
import org.apache.hudi.storage.HoodieStorage;

/** The rows of a base file that its logs leave standing, and then the logs' own. */
final class MergedRows implements Rows {
  private final Optional<BaseRows> base;
  private final Logs logs;
  private final HoodieStorage storage;
  private final Scan scan;
  private final Batch batch;
  private final Changes changes;

  private IntPredicate stands;
  private List<Match<Schema>> matches;
  private Iterator<Change> logged;

  MergedRows(Optional<BaseRows> base, Logs logs, HoodieStorage storage, Scan scan, Batch batch)
      throws IOException {
    this.base = base;
    this.logs = logs;
    this.storage = storage;
    this.scan = scan;
    this.batch = batch;
    changes = new Changes(logs.rule);
  }

  @Override
  public boolean read() throws IOException {
    if (matches == null) {
      start();
    }
    if (logged == null && base.isPresent() && base.get().read()) {
      batch.retain(stands);
      return true;
    }
    if (logged == null) {
      logged = changes.iterator();
    }
    int size = 0;
    while (size < Batch.CAPACITY && logged.hasNext()) {
      Change change = logged.next();
      if (!change.isDeletion()) {
        copy(change, size++);
      }
    }
    batch.setSize(size);
    return size > 0;
  }

  private void start() throws IOException {
    changes.add(logs.committedBlocks(storage));
    matches =
        changes.schemas().stream()
            .map(schema -> BaseRows.matched(scan, AvroValues.typeOf(schema), logs.paths.get(0)))
            .collect(toList());
    if (base.isPresent()) {
      BaseRows rows = base.get();
      IntFunction<Serializable> key =
          rows.alsoRead(HoodieRecord.RECORD_KEY_METADATA_FIELD)
              .orElseThrow(
                  () -> new IOException("The base file of " + logs.paths.get(0) + " has no keys"));
      IntFunction<Serializable> ordering =
          logs.rule
              .orderingField()
              .filter(field -> logs.rule.baseMayWin())
              .flatMap(rows::alsoRead)
              .orElse(row -> null);
      stands = row -> changes.keepsBase((String) key.apply(row), () -> ordering.apply(row));
      // A skipped base record could not beat a late change, which would then show.
      if (!logs.rule.baseMayWin()) {
        rows.pushDown();
      }
    }
  }

  private void copy(Change change, int row) throws IOException {
    GenericRecord record =
        HoodieAvroUtils.bytesToAvro(change.record, changes.schemas().get(change.schema));
    List<Match<Schema>> columns = matches.get(change.schema).parts();
    batch
        .targets()
        .forEach(
            (column, target) -> AvroValues.copyField(record, columns.get(column), target, row));
  }

  @Override
  public void close() throws IOException {
    changes.close();
    if (base.isPresent()) {
      base.get().close();
    }
  }
}
