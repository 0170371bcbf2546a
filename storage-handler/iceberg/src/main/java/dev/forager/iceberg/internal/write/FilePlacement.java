package dev.forager.iceberg.internal.write;

import dev.forager.iceberg.internal.table.IcebergFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.StructLike;
import org.apache.iceberg.io.LocationProvider;

/** Moves staged files to where the table keeps its own, and can take them out again. */
final class FilePlacement {
  private final IcebergFiles files;
  private final LocationProvider locations;
  private final List<String> placed = new ArrayList<>();

  FilePlacement(IcebergFiles files, LocationProvider locations) {
    this.files = files;
    this.locations = locations;
  }

  /** Returns the new path. */
  String moveIn(String staged, PartitionSpec spec, StructLike partition) throws IOException {
    String name = new Path(staged).getName();
    String path =
        spec.isUnpartitioned()
            ? locations.newDataLocation(name)
            : locations.newDataLocation(spec, partition, name);
    files.move(staged, path);
    placed.add(path);
    return path;
  }

  void deleteAll() {
    placed.forEach(files::deleteFile);
  }
}
