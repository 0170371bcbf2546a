package dev.forager.lake.internal.type;

import dev.forager.core.internal.column.PlainValues;
import java.io.Serializable;
import java.util.function.UnaryOperator;

/** How the values that a file holds become those of the type that its table has now. */
public final class ValueConversion<T> {
  private final StoredType<T> written;
  private final UnaryOperator<Serializable> function;

  ValueConversion(StoredType<T> written, UnaryOperator<Serializable> function) {
    this.written = written;
    this.function = function;
  }

  ValueConversion<T> andThen(UnaryOperator<Serializable> next) {
    return new ValueConversion<>(written, value -> next.apply(function.apply(value)));
  }

  public StoredType<T> written() {
    return written;
  }

  /** Takes and gives {@link PlainValues}, but that it takes text as bytes and a float widened. */
  public UnaryOperator<Serializable> function() {
    return function;
  }
}
