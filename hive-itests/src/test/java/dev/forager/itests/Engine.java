package dev.forager.itests;

import java.util.Map;

/** The ways in which Hive can read a table. */
enum Engine {
  FETCH("tez", "more", true),
  TEZ("tez", "none", true),
  TEZ_ROWS("tez", "none", false),
  MR("mr", "none", true);

  private final Map<String, String> settings;

  Engine(String engine, String fetchConversion, boolean vectorized) {
    settings =
        Map.of(
            "hive.execution.engine",
            engine,
            "hive.fetch.task.conversion",
            fetchConversion,
            "hive.vectorized.execution.enabled",
            Boolean.toString(vectorized));
  }

  Map<String, String> settings() {
    return settings;
  }
}
