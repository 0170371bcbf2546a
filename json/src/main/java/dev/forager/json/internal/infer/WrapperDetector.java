package dev.forager.json.internal.infer;

import dev.forager.core.internal.type.ColumnType.Kind;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises the objects in which MongoDB and DynamoDB wrap their values. */
final class WrapperDetector {
  private static final Pattern MONGODB =
      Pattern.compile("\\$(oid|uuid|date|binary|number(Int|Long|Double|Decimal))");

  private WrapperDetector() {}

  static Optional<String> storeOf(ObservedValues records) {
    if (records
        .all()
        .flatMap(observed -> observed.members().keySet().stream())
        .anyMatch(key -> MONGODB.matcher(key).matches())) {
      return Optional.of("mongodb");
    }
    return Optional.of("dynamodb")
        .filter(store -> records.all().anyMatch(WrapperDetector::areAttributes));
  }

  /** Whether these are DynamoDB's items, all of whose values are wrapped. */
  static boolean areAttributes(ObservedValues items) {
    return !items.members().isEmpty()
        && items.members().values().stream().allMatch(WrapperDetector::isAttribute);
  }

  private static boolean isAttribute(ObservedValues value) {
    return value.objects() == value.values()
        && value.members().values().stream().mapToLong(ObservedValues::values).sum()
            == value.values()
        && value.members().entrySet().stream()
            .allMatch(member -> isTypeOf(member.getKey(), member.getValue()));
  }

  private static boolean isTypeOf(String type, ObservedValues content) {
    switch (type) {
      case "S":
      case "N":
      case "B":
        return content.strings() == content.values();
      case "BOOL":
      case "NULL":
        return content.kind() == Kind.BOOLEAN;
      case "L":
      case "SS":
      case "NS":
      case "BS":
        return content.kind() == Kind.ARRAY;
      case "M":
        // What lies too deep has been observed as text.
        return content.strings() == 0
            && (content.kind() == Kind.STRUCT || content.kind() == Kind.STRING);
      default:
        return false;
    }
  }
}
