package dev.forager.json.internal.infer;

import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.json.internal.engine.FileRange;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Recognises the envelopes of known producers, and else guesses from the documents' form. */
final class EnvelopeDetector {
  static final String CONNECT_PAYLOAD = "$.payload";
  static final String LOG_EVENTS = "logEvents";
  static final String SEARCH_HITS = "$.hits.hits";

  private static final int FEWEST_ALIKE_MEMBERS = 3;

  private final FileOpenings openings;
  private final ObservedValues top;

  private EnvelopeDetector(FileOpenings openings, ObservedValues top) {
    this.openings = openings;
    this.top = top;
  }

  static Envelope of(List<FileRange> files, FileOpenings openings) throws IOException {
    EnvelopeDetector detector = new EnvelopeDetector(openings, openings.documents());
    if (detector.top.kind() == Kind.ARRAY) {
      return detector.ofArrays();
    }
    Optional<Envelope> known = detector.ofKnownProducer();
    if (known.isPresent()) {
      return known.get();
    }
    return RootKeyDetector.commonTo(files)
        .map(detector::underKey)
        .orElseGet(() -> detector.keyedById().orElse(Envelope.none()));
  }

  private Envelope ofArrays() {
    ObservedValues elements = top.elements();
    if (elements.kind() == Kind.ARRAY) {
      return elements.elements().kind() == Kind.STRUCT
          ? Envelope.at("$[*]")
          : Envelope.at("$[*]").ofArrays();
    }
    return elements.objects() * 2 < elements.values()
            || (top.values() > 1 && elements.objects() * 2 == elements.values())
        ? Envelope.none().ofArrays()
        : new EnvelopeDetector(openings, elements).ofKnownProducer().orElse(Envelope.none());
  }

  private Optional<Envelope> ofKnownProducer() {
    // Kafka Connect, which Debezium runs in.
    if ((top.hasOnly("schema", "payload") || top.hasOnly("payload"))
        && top.at("payload").kind() == Kind.STRUCT
        && (top.at("schema").has("type", "fields")
            || KnownRecords.isDebeziums(top.at("payload")))) {
      return Optional.of(Envelope.at(CONNECT_PAYLOAD));
    }
    // CloudWatch Logs.
    if (holdsRecords(top, LOG_EVENTS) && top.has("logGroup")) {
      return Optional.of(Envelope.at(LOG_EVENTS).withKeysOf(top, LOG_EVENTS));
    }
    // CloudTrail, and the events of S3 and other services.
    if (holdsRecords(top, "Records") && top.hasOnly("Records")) {
      return Optional.of(Envelope.at("Records"));
    }
    // DynamoDB's export and its scan.
    if (top.hasOnly("Item") && WrapperDetector.areAttributes(top.at("Item"))) {
      return Optional.of(Envelope.at("$.Item"));
    }
    if (holdsRecords(top, "Items") && WrapperDetector.areAttributes(top.at("Items").elements())) {
      return Optional.of(Envelope.at("Items").leavingKeysOut(!top.hasOnly("Items")));
    }
    // Elasticsearch's search.
    if (top.alwaysHas("hits") && holdsRecords(top.at("hits"), "hits")) {
      return Optional.of(Envelope.at(SEARCH_HITS).leavingKeysOut(true));
    }
    // .NET's serializers, where they keep references or types.
    if (holdsRecords(top, "$values")) {
      return Optional.of(Envelope.at("$values").withKeysOf(top, "$values", "$id", "$type"));
    }
    // pandas' orientations table and split.
    if (holdsRecords(top, "data")
        && top.hasOnly("schema", "data")
        && top.at("schema").has("fields")) {
      return Optional.of(Envelope.at("data"));
    }
    boolean endsInLongIndex = openings.hasHugeDocument() && top.hasOnly("columns", "index");
    boolean hasRows = top.alwaysHas("data") && top.at("data").elements().kind() == Kind.ARRAY;
    return openings
        .header()
        .filter(names -> hasRows || endsInLongIndex)
        .map(
            names ->
                Envelope.at("data")
                    .ofArrays(names)
                    .withKeysOf(top, "columns", "index", "data")
                    .leavingKeysOut(top.has("index")));
  }

  private static boolean holdsRecords(ObservedValues holder, String key) {
    return holder.alwaysHas(key)
        && holder.at(key).kind() == Kind.ARRAY
        && holder.at(key).elements().kind() == Kind.STRUCT;
  }

  /** The keys after a huge array have not been seen. */
  private Envelope underKey(String key) {
    Envelope envelope = Envelope.at(key.matches("(?s)\\$[.\\[].*") ? "$" + Steps.to(key) : key);
    return openings.hasHugeDocument()
        ? envelope.leavingKeysOut(true)
        : envelope.withKeysOf(top, key);
  }

  private Optional<Envelope> keyedById() {
    if (isKeyedById(top)) {
      return Optional.of(Envelope.ofMembers("$"));
    }
    return top.members().keySet().stream()
        .filter(key -> top.hasOnly(key) && isKeyedById(top.at(key)))
        .findFirst()
        .map(key -> Envelope.ofMembers("$" + Steps.to(key)));
  }

  /** Its members are records with names for keys, and its own keys are no names. */
  private static boolean isKeyedById(ObservedValues object) {
    Collection<ObservedValues> members = object.members().values();
    ObservedValues records = ObservedValues.unionOf(members);
    if (records.objects() != records.values()
        || records.members().isEmpty()
        || MapDetector.areData(records)) {
      return false;
    }
    boolean areAlike = records.members().keySet().stream().anyMatch(records::alwaysHas);
    boolean neverRepeat = members.stream().allMatch(member -> member.values() == 1);
    return MapDetector.areData(object)
        || (areAlike
            && neverRepeat
            && (members.size() >= FEWEST_ALIKE_MEMBERS
                || object.members().keySet().stream().allMatch(key -> key.matches(".*\\d.*"))));
  }
}
