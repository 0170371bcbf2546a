package dev.forager.json.internal.syntax;

import dev.forager.core.internal.property.JsonProperties;

/** A way in which text fails to be JSON, or to stay within the decoder's limits. */
public enum SyntaxFault {
  VALUE("expected a value"),
  KEY("expected a key in double quotes"),
  COLON("expected ':'"),
  COMMA_OR_BRACE("expected ',' or '}'"),
  COMMA_OR_BRACKET("expected ',' or ']'"),
  DIGIT("expected a digit"),
  ESCAPE("expected a valid escape"),
  CONTROL_CHARACTER("expected a closing quote or an escape"),
  RECORD("expected an object"),
  ROW("expected an array, since " + JsonProperties.ROWS + " says so"),
  OPEN_COMMENT("expected the end of a comment"),
  DEPTH("beyond the limit of " + JsonScanner.MAX_DEPTH + " levels of nesting"),
  NUMBER_LENGTH("beyond the limit of " + JsonScanner.MAX_NUMBER_LENGTH + " characters in a number");

  private final String description;

  SyntaxFault(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
