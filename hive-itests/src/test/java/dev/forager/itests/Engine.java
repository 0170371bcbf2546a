package dev.forager.itests;

import java.util.Map;

/** The ways in which Hive can read a table. */
enum Engine {
  FETCH,
  TEZ,
  TEZ_ROWS,
  MR;

  Map<String, String> settings() {
    return Map.of(
        "hive.execution.engine",
        this == MR ? "mr" : "tez",
        "hive.fetch.task.conversion",
        this == FETCH ? "more" : "none",
        "hive.vectorized.execution.enabled",
        Boolean.toString(this != TEZ_ROWS));
  }
}
