package dev.forager.lake.internal.handler;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.lake.internal.read.LakeSerDe;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde.serdeConstants;

/** The SerDe of a table whose columns may be left for its meta hook to fill in. */
public abstract class HandlerSerDe extends LakeSerDe {
  /** Hive refuses a table without columns before any hook sees it. */
  static final String PLACEHOLDER = "forager_columns_pending";

  @Override
  protected final DeclaredColumns open(
      Configuration session, Properties table, Properties partition) {
    DeclaredColumns declared = super.open(session, table, partition);
    return declared.row().fields().isEmpty()
        ? new DeclaredColumns(
            TableProperties.NONE
                .with(serdeConstants.LIST_COLUMNS, PLACEHOLDER)
                .with(serdeConstants.LIST_COLUMN_TYPES, serdeConstants.STRING_TYPE_NAME))
        : declared;
  }
}
