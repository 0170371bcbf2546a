package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.Members;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Table;

/**
 * What one of Hive's DDL tasks is to do. Hive 3.1 and 4 describe that with other classes, and so it
 * is read by name.
 */
final class Ddl {
  private final Object description;

  private Ddl(Object description) {
    this.description = description;
  }

  /** Empty unless the task's description has one of the getters. */
  static Optional<Ddl> of(Task<?> task, String getterOfHive3, String... telling) {
    return Optional.<Object>ofNullable(task.getWork())
        .filter(work -> work.getClass().getSimpleName().equals("DDLWork"))
        .map(work -> Members.get(work, Object.class, "getDDLDesc", getterOfHive3))
        .filter(description -> Members.has(description, telling))
        .map(Ddl::new);
  }

  /** Null where this kind of statement has no such part. */
  String text(String... getters) {
    return Members.has(description, getters)
        ? Objects.toString(Members.get(description, Object.class, getters), null)
        : null;
  }

  <E> List<E> list(Class<E> element, String... getters) {
    return Members.list(description, element, getters);
  }

  Map<String, String> map(String... getters) {
    return Members.map(description, getters);
  }

  /** The part that a getter gives, or this description where it has that part's members itself. */
  Ddl within(String getter) {
    return Members.has(description, getter)
        ? new Ddl(Members.get(description, Object.class, getter))
        : this;
  }

  void set(String setter, String value) {
    Members.call(description, Collections.singletonList(setter), value);
  }

  Table toTable(HiveConf conf) {
    return (Table) Members.call(description, Collections.singletonList("toTable"), conf);
  }
}
