package dev.forager.cli.internal.check;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.forager.cli.internal.infer.SqlText;
import dev.forager.cli.internal.server.Statements;
import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.core.internal.type.Field;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.hive.common.FileUtils;

/**
 * Asks a server for a table. Only Hive's answers in JSON give every name and property unchanged.
 */
public final class StoredDefinition {
  private final ObjectMapper json = new ObjectMapper();
  private final Statement session;
  private final String table;

  private StoredDefinition(Statement session, String name) {
    this.session = session;
    table = SqlText.tableName(name);
  }

  /** Leaves the connection with a setting that suits nothing else. */
  public static CheckedTable of(String name, boolean needsLocations, Connection connection)
      throws IOException, SQLException {
    try (Statement session = connection.createStatement()) {

      return new StoredDefinition(session, name).read(name, needsLocations);
    }
  }

  private CheckedTable read(String name, boolean needsLocations) throws IOException, SQLException {
    answerIn("json");
    JsonNode stored = ask("DESCRIBE EXTENDED " + table).path("tableInfo");
    JsonNode serde = stored.at("/sd/serdeInfo");
    Map<String, String> properties =
        new HashMap<>(
            CheckedTable.propertiesOfSerDe(serde.path("serializationLib").asText())
                .orElseThrow(() -> CheckedTable.notJson(name)));
    for (JsonNode owner : List.of(serde, stored)) {
      owner
          .path("parameters")
          .fields()
          .forEachRemaining(
              property -> properties.put(property.getKey(), property.getValue().asText()));
    }
    List<String> partitionColumns = stored.path("partitionKeys").findValuesAsText("name");
    return new CheckedTable(
        name,
        elementsOf(stored.at("/sd/cols"))
            .map(
                column ->
                    new Field(
                        column.path("name").asText(),
                        HiveTypes.toType(column.path("type").asText())))
            .toList(),
        partitionColumns,
        properties,
        partitionColumns.isEmpty() || !needsLocations
            ? List.of(stored.at("/sd/location").asText())
            : locationsOfPartitions());
  }

  private List<String> locationsOfPartitions() throws IOException, SQLException {
    List<String> locations = new ArrayList<>();
    for (String partition : namesOfPartitions()) {
      String values =
          Stream.of(partition.split("/"))
              .map(level -> level.split("=", 2))
              .map(
                  level ->
                      TokenizedSql.quoteName(level[0])
                          + "="
                          + SqlText.string(FileUtils.unescapePathName(level[1])))
              .collect(joining(", "));
      JsonNode storage =
          ask("DESCRIBE EXTENDED " + table + " PARTITION (" + values + ")").at("/partitionInfo/sd");
      if (CheckedTable.propertiesOfSerDe(storage.at("/serdeInfo/serializationLib").asText())
          .isEmpty()) {
        throw new IOException(
            "The partition "
                + values
                + " is not stored as JSON. Give check the folders of the others as paths");
      }
      locations.add(storage.path("location").asText());
    }
    return locations;
  }

  /** In JSON, Hive would turn each plus sign of a value into a space. */
  private List<String> namesOfPartitions() throws SQLException {
    answerIn("text");
    Statements.execute(session, "SHOW PARTITIONS " + table);
    List<String> names = new ArrayList<>();
    try (ResultSet answer = session.getResultSet()) {
      while (answer.next()) {
        names.add(answer.getString(1));
      }
    }
    answerIn("json");
    return names;
  }

  private void answerIn(String format) throws SQLException {
    Statements.execute(session, "SET hive.ddl.output.format=" + format);
  }

  private JsonNode ask(String question) throws IOException, SQLException {
    Statements.execute(session, question);
    try (ResultSet answer = session.getResultSet()) {
      return json.readTree(answer.next() ? answer.getString(1) : "{}");
    }
  }

  private static Stream<JsonNode> elementsOf(JsonNode array) {
    return StreamSupport.stream(array.spliterator(), false);
  }
}
