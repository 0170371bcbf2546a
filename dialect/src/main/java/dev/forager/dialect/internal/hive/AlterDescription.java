package dev.forager.dialect.internal.hive;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.exec.Task;

/**
 * An ALTER TABLE of a whole table. Of each pair of names, the first is Hive 4's and the second Hive
 * 3.1's.
 */
public final class AlterDescription {
  /** The statements that the dialect looks at. */
  enum Kind {
    ADDPROPS("ADDPROPS"),
    SET_SERDE_PROPS("ADDSERDEPROPS"),
    ADDCOLS("ADDCOLS"),
    REPLACE_COLUMNS("REPLACECOLS"),
    RENAME_COLUMN("RENAMECOLUMN");

    private final String nameInHive3;

    Kind(String nameInHive3) {
      this.nameInHive3 = nameInHive3;
    }
  }

  final Kind kind;
  private final DdlDescription ddl;

  private AlterDescription(Kind kind, DdlDescription ddl) {
    this.kind = kind;
    this.ddl = ddl;
  }

  public static Optional<AlterDescription> of(Task<?> task) {
    return DdlDescription.of(task, "getAlterTblDesc", "getProps")
        .filter(ddl -> ddl.text("getPartitionSpec", "getPartSpec") == null)
        .flatMap(
            ddl ->
                Arrays.stream(Kind.values())
                    .filter(
                        kind ->
                            Arrays.asList(kind.name(), kind.nameInHive3)
                                .contains(ddl.text("getType", "getOp")))
                    .findFirst()
                    .map(kind -> new AlterDescription(kind, ddl)));
  }

  public String table() {
    return ddl.text("getDbTableName", "getOldName");
  }

  Map<String, String> properties() {
    return ddl.map("getProps");
  }

  /** Of an ADD or REPLACE. */
  List<FieldSchema> columns() {
    return ddl.list(FieldSchema.class, "getNewColumns", "getNewCols");
  }

  String oldName() {
    return ddl.text("getOldColumnName", "getOldColName");
  }

  FieldSchema changedColumn() {
    return new FieldSchema(
        ddl.text("getNewColumnName", "getNewColName"),
        ddl.text("getNewColumnType", "getNewColType"),
        ddl.text("getNewColumnComment", "getNewColComment"));
  }

  boolean movesFirst() {
    return Boolean.parseBoolean(ddl.text("isFirst", "getFirst"));
  }

  Optional<String> movesAfter() {
    return Optional.ofNullable(ddl.text("getAfterColumn", "getAfterCol"))
        .filter(name -> !name.isEmpty());
  }

  boolean addsConstraints() {
    return kind == Kind.RENAME_COLUMN
        && Stream.of(
                "PrimaryKey",
                "ForeignKey",
                "UniqueConstraint",
                "NotNullConstraint",
                "DefaultConstraint",
                "CheckConstraint")
            .anyMatch(
                name ->
                    !ddl.within("getConstraints")
                        .list(Serializable.class, "get" + name + "s", "get" + name + "Cols")
                        .isEmpty());
  }
}
