package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.JsonTable.Wrappers;
import java.util.Optional;

/** An object by which MongoDB's Extended JSON or DynamoDB gives the type of the value in it. */
public enum TypeWrapper {
  OBJECT_ID("$oid", "\""),
  UUID("$uuid", "\""),
  SYMBOL("$symbol", "\""),
  CODE("$code", "\""),
  INT("$numberInt", "\"0"),
  LONG("$numberLong", "\"0"),
  DOUBLE("$numberDouble", "\"0"),
  DECIMAL("$numberDecimal", "\"0"),
  DATE("$date", "\"0{"),
  BINARY("$binary", "\"{"),
  TIMESTAMP("$timestamp", "{"),
  REGULAR_EXPRESSION("$regularExpression", "{"),
  POINTER("$dbPointer", "{"),
  UNDEFINED("$undefined", "t"),
  STRING("S", "\""),
  NUMBER("N", "\"0"),
  BYTES("B", "\""),
  BOOLEAN("BOOL", "tf"),
  NULL("NULL", "t"),
  MAP("M", "{"),
  LIST("L", "["),
  STRING_SET("SS", "["),
  NUMBER_SET("NS", "["),
  BYTES_SET("BS", "[");

  private static final TypeWrapper[] ALL = values();

  private final Wrappers store;
  private final String quotedKey;

  /** What its value may start with. A zero stands for any number. */
  private final String initials;

  TypeWrapper(String key, String initials) {
    store = key.startsWith("$") ? Wrappers.MONGODB : Wrappers.DYNAMODB;
    quotedKey = '"' + key + '"';
    this.initials = initials;
  }

  /** The store whose wrapper a well-formed value starts like. */
  public static Optional<Wrappers> storeOf(byte[] bytes, int at) {
    JsonScanner scanner = new JsonScanner();
    scanner.start(bytes, true);
    return Optional.ofNullable(
            bytes[at] == '{' ? withKeyAt(scanner, scanner.skipSpace(at + 1)) : null)
        .map(TypeWrapper::store);
  }

  /** The wrapper that has the key and the kind of value of a well-formed member, or null. */
  static TypeWrapper withKeyAt(JsonScanner scanner, int key) {
    byte[] bytes = scanner.bytes();
    for (TypeWrapper wrapper : ALL) {
      if (ByteWords.startsWith(bytes, key, wrapper.quotedKey)) {
        byte initial = bytes[scanner.skipKey(key)];
        boolean isNumber = initial == '-' || (initial >= '0' && initial <= '9');
        return wrapper.initials.indexOf(isNumber ? '0' : initial) >= 0 ? wrapper : null;
      }
    }
    return null;
  }

  Wrappers store() {
    return store;
  }
}
