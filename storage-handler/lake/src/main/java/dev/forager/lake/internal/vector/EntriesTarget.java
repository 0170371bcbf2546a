package dev.forager.lake.internal.vector;

import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** An array or a map. */
final class EntriesTarget extends Target {
  private final MultiValuedColumnVector entries;
  private final List<Target> parts;

  EntriesTarget(String path, TypeInfo type, List<Target> parts) {
    super(
        path,
        type,
        parts.size() == 1
            ? new ListColumnVector(VectorizedRowBatch.DEFAULT_SIZE, parts.get(0).vector)
            : new MapColumnVector(
                VectorizedRowBatch.DEFAULT_SIZE, parts.get(0).vector, parts.get(1).vector));
    entries = (MultiValuedColumnVector) vector;
    this.parts = parts;
  }

  @Override
  public void start(int row) {
    entries.isNull[row] = false;
    entries.offsets[row] = entries.childCount;
    entries.lengths[row] = 0;
  }

  @Override
  public int addEntry(int row) {
    if (entries.childCount == parts.get(0).vector.isNull.length) {
      parts.forEach(part -> part.grow(Math.multiplyExact(entries.childCount, 2)));
    }
    entries.lengths[row]++;
    return entries.childCount++;
  }

  @Override
  public List<Target> parts() {
    return parts;
  }

  @Override
  Object getPresent(int row) {
    int first = (int) entries.offsets[row];
    IntStream rows = IntStream.range(first, first + (int) entries.lengths[row]);
    if (parts.size() == 1) {
      return rows.mapToObj(parts.get(0)::get).collect(toList());
    }
    Map<Object, Object> map = new LinkedHashMap<>();
    rows.forEach(entry -> map.put(parts.get(0).get(entry), parts.get(1).get(entry)));
    return map;
  }
}
