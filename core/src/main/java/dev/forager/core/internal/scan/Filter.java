package dev.forager.core.internal.scan;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.PlainValues;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A condition on rows. An engine applies its own filter again, so a reader may use as little of
 * this one as it likes, and pass more rows.
 */
public interface Filter {
  Filter ALL_ROWS = allOf(Collections.emptyList());

  /** Builds the predicates of a table format or a file format. */
  interface Translator<P> {
    /**
     * Empty if the format cannot be trusted with the test. The literals are {@link PlainValues}.
     */
    Optional<P> test(String column, Comparison comparison, List<Serializable> literals);

    /** See {@link Filter#containing}. */
    default Optional<P> containing(String column, String text) {
      return Optional.empty();
    }

    P and(P left, P right);

    P or(P left, P right);
  }

  /** A predicate that passes at least this filter's rows. Empty stands for one that passes all. */
  <P> Optional<P> translate(Translator<P> translator);

  /** Tests a top-level column. */
  static Filter test(String column, Comparison comparison, List<Serializable> literals) {
    return new Filter() {
      @Override
      public <P> Optional<P> translate(Translator<P> translator) {
        return translator.test(column, comparison, literals);
      }
    };
  }

  /**
   * Passes rows in which a STRING or VARCHAR holds a text, be it the column or a value inside it.
   */
  static Filter containing(String column, String text) {
    return new Filter() {
      @Override
      public <P> Optional<P> translate(Translator<P> translator) {
        return translator.containing(column, text);
      }
    };
  }

  /** Passes what a LIKE passes, whichever characters its escapes protect. */
  static Filter like(String column, String pattern) {
    return allOf(
        Pattern.compile("[%_\\\\]")
            .splitAsStream(pattern)
            .map(text -> containing(column, text))
            .collect(toList()));
  }

  static Filter allOf(List<Filter> parts) {
    return new Filter() {
      @Override
      public <P> Optional<P> translate(Translator<P> translator) {
        return parts.stream()
            .map(part -> part.translate(translator))
            .filter(Optional::isPresent)
            .map(Optional::get)
            .reduce(translator::and);
      }
    };
  }

  /** Of no parts, it passes all rows. */
  static Filter anyOf(List<Filter> parts) {
    return new Filter() {
      @Override
      public <P> Optional<P> translate(Translator<P> translator) {
        List<Optional<P>> translated =
            parts.stream().map(part -> part.translate(translator)).collect(toList());
        return translated.stream().allMatch(Optional::isPresent)
            ? translated.stream().map(Optional::get).reduce(translator::or)
            : Optional.empty();
      }
    };
  }
}
