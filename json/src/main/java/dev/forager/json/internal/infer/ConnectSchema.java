package dev.forager.json.internal.infer;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The logical types that Kafka Connect's messages give their fields, by the fields' names. */
final class ConnectSchema {
  private static final String DEBEZIUM = "io.debezium.time.";
  private static final String CONNECT = "org.apache.kafka.connect.data.";
  private static final String NONE = "";

  private final Map<String, String> logicalTypes = new HashMap<>();

  void add(String message) throws IOException {
    try (JsonParser json = ObservedValues.JSON.createParser(message)) {
      json.nextToken();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        if (json.nextToken() == JsonToken.START_OBJECT && key.equals("schema")) {
          fieldsOf(json).forEach((field, type) -> put(logicalTypes, field, type));
        } else {
          json.skipChildren();
        }
      }
    }
  }

  /** Of one schema and all below it. An array's elements have no name, and are put under none. */
  private static Map<String, String> fieldsOf(JsonParser json) throws IOException {
    Map<String, String> fields = new HashMap<>();
    String field = NONE;
    String type = NONE;
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      JsonToken value = json.nextToken();
      if (value == JsonToken.START_ARRAY && key.equals("fields")) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          if (json.isExpectedStartObjectToken()) {
            fieldsOf(json).forEach((name, logical) -> put(fields, name, logical));
          } else {
            json.skipChildren();
          }
        }
      } else if (value == JsonToken.START_OBJECT && key.equals("items")) {
        fields.putAll(fieldsOf(json));
      } else {
        field = key.equals("field") ? json.getText() : field;
        type = key.equals("name") ? json.getText() : type;
        json.skipChildren();
      }
    }
    if (type.startsWith("io.debezium.connector.") && type.endsWith(".Source")) {
      fields.clear();
    }
    put(fields, field, fields.containsKey(NONE) ? fields.remove(NONE) : type);
    return fields;
  }

  /** A format holds for every field of its name, so fields that disagree get none. */
  private static void put(Map<String, String> fields, String name, String type) {
    fields.merge(name, type, (known, other) -> known.equals(other) ? known : NONE);
  }

  boolean hasEncodedDecimals() {
    return logicalTypes.containsValue(CONNECT + "Decimal")
        || logicalTypes.containsValue("io.debezium.data.VariableScaleDecimal");
  }

  /** Declares the times among the fields of a row, at any depth. */
  void applyTo(ObservedValues row) {
    row.all()
        .flatMap(object -> object.members().entrySet().stream())
        .forEach(
            field -> {
              ObservedValues values = field.getValue();
              declare(
                  logicalTypes.getOrDefault(field.getKey(), NONE),
                  values.kind() == Kind.ARRAY ? values.elements() : values);
            });
  }

  private static void declare(String logicalType, ObservedValues values) {
    switch (logicalType) {
      case DEBEZIUM + "Date":
      case CONNECT + "Date":
        values.declareCount(Kind.DATE, "days");
        break;
      case DEBEZIUM + "Timestamp":
      case CONNECT + "Timestamp":
        values.declareCount(Kind.TIMESTAMP, "millis");
        break;
      case DEBEZIUM + "MicroTimestamp":
        values.declareCount(Kind.TIMESTAMP, "micros");
        break;
      case DEBEZIUM + "NanoTimestamp":
        values.declareCount(Kind.TIMESTAMP, "nanos");
        break;
      default:
        break;
    }
  }
}
