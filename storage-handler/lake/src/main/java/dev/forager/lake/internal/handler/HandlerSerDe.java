package dev.forager.lake.internal.handler;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.lake.internal.read.LakeSerDe;
import java.util.Properties;
import org.apache.hadoop.hive.serde.serdeConstants;

/** The SerDe of a table whose columns may be left for its meta hook to fill in. */
public abstract class HandlerSerDe extends LakeSerDe {
  /** Hive refuses a table without columns before any hook sees it. */
  static final String PLACEHOLDER = "forager_columns_pending";

  @Override
  protected final DeclaredColumns columns(Properties table) {
    DeclaredColumns declared = super.columns(table);
    if (!declared.names().isEmpty()) {
      return declared;
    }
    Properties placeholder = new Properties();
    placeholder.setProperty(serdeConstants.LIST_COLUMNS, PLACEHOLDER);
    placeholder.setProperty(serdeConstants.LIST_COLUMN_TYPES, serdeConstants.STRING_TYPE_NAME);
    return super.columns(placeholder);
  }
}
