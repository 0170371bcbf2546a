package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.HiveReflection;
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
public final class DdlDescription {
  private final Object description;

  private DdlDescription(Object description) {
    this.description = description;
  }

  /** Empty unless the task's description has one of the getters. */
  public static Optional<DdlDescription> of(Task<?> task, String getterOfHive3, String... telling) {
    return Optional.<Object>ofNullable(task.getWork())
        .filter(work -> work.getClass().getSimpleName().equals("DDLWork"))
        .map(work -> HiveReflection.get(work, Object.class, "getDDLDesc", getterOfHive3))
        .filter(description -> HiveReflection.has(description, telling))
        .map(DdlDescription::new);
  }

  /** Null where this kind of statement has no such part. */
  public String text(String... getters) {
    return HiveReflection.has(description, getters)
        ? Objects.toString(HiveReflection.get(description, Object.class, getters), null)
        : null;
  }

  <E> List<E> list(Class<E> element, String... getters) {
    return HiveReflection.list(description, element, getters);
  }

  Map<String, String> map(String... getters) {
    return HiveReflection.map(description, getters);
  }

  /** The part that a getter gives, or this description where it has that part's members itself. */
  DdlDescription within(String getter) {
    return HiveReflection.has(description, getter)
        ? new DdlDescription(HiveReflection.get(description, Object.class, getter))
        : this;
  }

  void set(String setter, String value) {
    HiveReflection.call(description, Collections.singletonList(setter), value);
  }

  Table toTable(HiveConf conf) {
    return (Table) HiveReflection.call(description, Collections.singletonList("toTable"), conf);
  }
}
