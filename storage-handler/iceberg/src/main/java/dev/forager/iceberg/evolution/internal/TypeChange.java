package dev.forager.iceberg.evolution.internal;

import java.util.List;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;

/** A stored type beside the one that it is to become. */
final class TypeChange {
  /** Null for the struct of a table's columns, as in Iceberg's own API. */
  final String path;

  final Type old;
  final Type wanted;

  TypeChange(String path, Type old, Type wanted) {
    this.path = path;
    this.old = old;
    this.wanted = wanted;
  }

  List<NestedField> oldParts() {
    return old.asNestedType().fields();
  }

  List<NestedField> wantedParts() {
    return wanted.asNestedType().fields();
  }

  String below(String name) {
    return path == null ? name : path + "." + name;
  }

  IllegalArgumentException refusal(String reason) {
    return refusal(toString(), TypeText.of(old), TypeText.of(wanted), reason);
  }

  static IllegalArgumentException refusal(String path, String old, String wanted, String reason) {
    return new IllegalArgumentException(
        "Cannot change " + path + " from " + old + " to " + wanted + ": " + reason);
  }

  @Override
  public String toString() {
    return path == null ? "the columns" : path;
  }
}
