package dev.forager.json.internal.engine;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The session's and the server's say about bad rows, shared by the readers of one task or fetch.
 */
public final class QuerySettings {
  public static final QuerySettings NONE_SET = new QuerySettings(null, null, true);

  private static final int MAX_EXAMPLES = 1000;

  private final String skippingFlag;
  private final AtomicInteger examplesLeft;
  private final boolean showsText;

  /** Takes the two flags as the session has them: null, invalid, or anything else. */
  public QuerySettings(String skippingFlag, String debugRows, boolean showsText) {
    this.skippingFlag = skippingFlag;
    this.examplesLeft = new AtomicInteger(examples(debugRows));
    this.showsText = showsText;
  }

  private static int examples(String debugRows) {
    boolean valid = debugRows != null && debugRows.trim().matches("\\+?[0-9]+");
    return valid
        ? new BigInteger(debugRows.trim()).min(BigInteger.valueOf(MAX_EXAMPLES)).intValue()
        : 0;
  }

  public String skippingFlag() {
    return skippingFlag;
  }

  public boolean showsText() {
    return showsText;
  }

  public boolean takeExample() {
    return examplesLeft.get() > 0 && examplesLeft.getAndDecrement() > 0;
  }
}
