package dev.forager.iceberg.internal.catalog;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.handler.LakeMetaHook;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.UpdateProperties;

/** The properties and the owner that an ALTER has given Hive's copy of a table. */
public final class PropertyChange {
  private static final List<String> STAMPS =
      Arrays.asList("last_modified_by", "last_modified_time");

  private final Table altered;
  private final boolean setsOwner;
  private final Set<String> names = new LinkedHashSet<>();

  public PropertyChange(Table altered, String operation, EnvironmentContext context) {
    this.altered = altered;
    setsOwner = operation.equals("OWNER");
    names.addAll(LakeMetaHook.changedProperties(context));
    if (names.contains(MetastoreEntry.HIVE_PURGE)) {
      names.add(MetastoreEntry.PURGE);
    }
  }

  /** A pinned table may lose its table_type, under which other engines would take it for theirs. */
  public void checkAllowed(boolean isCatalogued) {
    if (names.contains(MetastoreEntry.HANDLER)) {
      throw new InvalidTableException("An existing table cannot be made an Iceberg table");
    }
    for (String name : names) {
      boolean hidesPinned =
          !isCatalogued
              && name.equals(MetastoreEntry.TABLE_TYPE)
              && !altered.getParameters().containsKey(name);
      if (MetastoreEntry.isFixed(name) && !hidesPinned) {
        throw new InvalidTableException(name + " of an Iceberg table cannot be changed by ALTER");
      }
    }
  }

  public void applyToEntry(Table entry) {
    Stream.concat(names.stream(), STAMPS.stream())
        .forEach(
            name ->
                entry
                    .getParameters()
                    .compute(name, (key, old) -> altered.getParameters().get(key)));
    entry.getParameters().remove("transient_lastDdlTime");
    if (setsOwner) {
      entry.setOwner(altered.getOwner());
      entry.setOwnerType(altered.getOwnerType());
    }
  }

  void applyToMetadata(UpdateProperties update) {
    Map<String, String> given = new HashMap<>(altered.getParameters());
    given.keySet().retainAll(names);
    SharedProperties.among(given).forEach(update::set);
    names.stream().filter(name -> !given.containsKey(name)).forEach(update::remove);
    if (setsOwner) {
      update.set("owner", altered.getOwner());
    }
    update.commit();
  }
}
