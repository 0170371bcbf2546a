package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.Test;

public class KnownOptionsTest {
  private static List<String> unknown(String engine, String... names) {
    Map<String, String> options = Stream.of(names).collect(toMap(name -> name, name -> "1"));
    options.put("merge-engine", engine);
    return KnownOptions.unknownNames(options, Set.of("bucket-accepted"));
  }

  @Test
  public void aNewNameInAFamilyThatMattersIsUnknown() {
    String[] names = {
      "bucket-ring",
      "deletion-vectors.inline",
      "data-evolution.mode",
      "pk-hash.index.columns",
      "sequence.tie-break",
      "partial-update.keep-nulls",
      "aggregation.order",
      "row-tracking.base",
      "postpone.mode",
      "dynamic-bucket.hash",
      "chain-table.depth",
      "fields.m.map.encoding"
    };
    assertThat(unknown("deduplicate", names)).containsExactlyInAnyOrder(names);
  }

  @Test
  public void declaredRenamedAcceptedAndUnrelatedNamesPass() {
    assertThat(
            unknown(
                "aggregation",
                "bucket-key",
                "partial-update.ignore-delete",
                "bucket-accepted",
                "bucketing_version",
                "sink.parallelism",
                "fields.default-aggregate-function",
                "fields.a,b.sequence-group",
                "fields.n.sum.fail-on-overflow",
                "fields.n.pk-btree.index.options"))
        .isEmpty();
  }

  @Test
  public void aColumnsOptionMattersWhereColumnsMerge() {
    assertThat(unknown("partial-update", "fields.n.weight")).containsExactly("fields.n.weight");
    assertThat(unknown("deduplicate", "fields.n.weight")).isEmpty();
  }

  @Test
  public void onlyValuesThatMatterAreChecked() {
    assertThat(
            KnownOptions.unknownValues(
                Map.of(
                    "bucket-function.type", "ring",
                    "sequence.field.sort-order", "DESCENDING",
                    "tag.creation-period", "weekly")))
        .containsExactly("bucket-function.type=ring");
  }
}
