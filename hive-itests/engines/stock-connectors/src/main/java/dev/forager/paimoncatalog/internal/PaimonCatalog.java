package dev.forager.paimoncatalog.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.paimon.catalog.Catalog;
import org.apache.paimon.catalog.CatalogContext;
import org.apache.paimon.catalog.CatalogFactory;
import org.apache.paimon.catalog.Identifier;
import org.apache.paimon.data.BinaryString;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.options.Options;
import org.apache.paimon.reader.RecordReader;
import org.apache.paimon.schema.Schema;
import org.apache.paimon.schema.SchemaChange;
import org.apache.paimon.shade.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.paimon.table.Table;
import org.apache.paimon.table.sink.BatchTableCommit;
import org.apache.paimon.table.sink.BatchTableWrite;
import org.apache.paimon.table.sink.BatchWriteBuilder;
import org.apache.paimon.table.source.ReadBuilder;
import org.apache.paimon.types.DataTypes;

/**
 * Works on tables of text columns through Paimon's own Hive catalog, whose options are the
 * arguments. It takes a command a line, as {@code verb database.table words}, and answers each with
 * a line: its rows as JSON arrays, or {@code failed:} and the reason.
 */
public final class PaimonCatalog {
  private final Catalog catalog;

  private PaimonCatalog(Catalog catalog) {
    this.catalog = catalog;
  }

  public static void main(String[] arguments) throws IOException {
    PrintStream answers = new PrintStream(System.out, true, UTF_8.name());
    System.setOut(System.err);
    PaimonCatalog paimon =
        new PaimonCatalog(
            CatalogFactory.createCatalog(
                CatalogContext.create(Options.fromMap(options(Arrays.asList(arguments))))));
    BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line; (line = commands.readLine()) != null; ) {
      List<String> words = Arrays.asList(line.split(" ", -1));
      try {
        answers.println(
            new ObjectMapper()
                .writeValueAsString(
                    paimon.run(
                        words.get(0),
                        Identifier.fromString(words.get(1)),
                        words.subList(2, words.size()))));
      } catch (Exception | LinkageError e) {
        e.printStackTrace(System.err);
        answers.println("failed: " + e.toString().replaceAll("\\R", " "));
      }
    }
    System.exit(0);
  }

  private static Map<String, String> options(List<String> words) {
    return words.stream()
        .filter(word -> word.contains("="))
        .map(word -> word.split("=", 2))
        .collect(toMap(pair -> pair[0], pair -> pair[1]));
  }

  private List<List<String>> run(String verb, Identifier table, List<String> words)
      throws Exception {
    catalog.invalidateTable(table);
    switch (verb) {
      case "create":
        Schema.Builder schema = Schema.newBuilder().options(options(words));
        words.stream()
            .filter(word -> !word.contains("="))
            .forEach(column -> schema.column(column, DataTypes.STRING()));
        catalog.createTable(table, schema.build(), false);
        break;
      case "rename-column":
        catalog.alterTable(table, SchemaChange.renameColumn(words.get(0), words.get(1)), false);
        break;
      case "insert":
        insert(catalog.getTable(table), words);
        break;
      case "select":
        return rows(catalog.getTable(table));
      default:
        throw new IllegalArgumentException(verb);
    }
    return Collections.emptyList();
  }

  /** Each row has commas between its values. */
  @SuppressWarnings("try") // Paimon's close methods declare any Exception.
  private static void insert(Table table, List<String> rows) throws Exception {
    BatchWriteBuilder builder = table.newBatchWriteBuilder();
    try (BatchTableWrite write = builder.newWrite();
        BatchTableCommit commit = builder.newCommit()) {
      for (String row : rows) {
        write.write(
            GenericRow.of(
                Arrays.stream(row.split(",", -1)).map(BinaryString::fromString).toArray()));
      }
      commit.commit(write.prepareCommit());
    }
  }

  private static List<List<String>> rows(Table table) throws IOException {
    ReadBuilder builder = table.newReadBuilder();
    List<List<String>> rows = new ArrayList<>();
    try (RecordReader<InternalRow> reader =
        builder.newRead().createReader(builder.newScan().plan())) {
      reader.forEachRemaining(
          row ->
              rows.add(
                  IntStream.range(0, row.getFieldCount())
                      .mapToObj(i -> row.getString(i).toString())
                      .collect(toList())));
    }
    return rows;
  }
}
