package dev.forager.json.internal.syntax;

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
