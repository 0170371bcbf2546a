package dev.forager.json.internal.infer;

import dev.forager.core.internal.type.ColumnType.Kind;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** What is known of some producers' records beyond what a sample shows. */
final class KnownRecords {

  private KnownRecords() {}

  static void complete(ObservedValues records, Envelope envelope, ConnectSchema schema) {
    if (isDebeziums(records)) {
      // A sample of inserts has no row before the change.
      ObservedValues row =
          ObservedValues.unionOf(Arrays.asList(records.at("before"), records.at("after")));
      records.members().replace("before", row);
      records.members().replace("after", row);
      schema.applyTo(row);
      for (ObservedValues stamped : Arrays.asList(records, records.at("source"))) {
        stamped.at("ts_ms").declareCount(Kind.TIMESTAMP, "millis");
        stamped.at("ts_us").declareCount(Kind.TIMESTAMP, "micros");
        stamped.at("ts_ns").declareCount(Kind.TIMESTAMP, "nanos");
      }
    } else {
      schema.applyTo(records);
    }
    if (isCloudTrails(records)) {
      // Each of thousands of actions has keys of its own here.
      Stream.of(
              "requestParameters", "responseElements", "additionalEventData", "serviceEventDetails")
          .forEach(key -> records.at(key).declareText());
    }
    if (envelope.rootIs(EnvelopeDetector.LOG_EVENTS)) {
      // A format would also bind every field of this name in the messages.
      records.at("timestamp").declareEpoch();
      // CloudWatch puts messages of its own, in plain text, among the application's.
      records.at("message").declareText();
    }
  }

  /** The key of the object whose members are the columns that a user is after. */
  static Optional<String> keyOfContent(ObservedValues records, Envelope envelope) {
    if (envelope.rootIs(EnvelopeDetector.LOG_EVENTS)) {
      return Optional.of("message");
    }
    boolean areHits = envelope.rootIs(EnvelopeDetector.SEARCH_HITS) || records.has("_id");
    return Optional.of("_source").filter(key -> areHits && records.at(key).kind() == Kind.STRUCT);
  }

  static boolean isDebeziums(ObservedValues records) {
    return records.has("op", "before", "after") || records.has("op", "source", "after");
  }

  private static boolean isCloudTrails(ObservedValues records) {
    return records.has("eventVersion", "eventSource", "eventName", "eventTime");
  }
}
