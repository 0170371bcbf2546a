package dev.forager.hudiwriter.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StringReader;
import java.util.List;
import java.util.Properties;

/**
 * Takes commands a line each, with tabs between the words, and answers each with a line: the
 * instant that it made, or a failure. The words are the action, the table, the settings of table
 * and writer as {@code name=value&...}, and then the action's own.
 */
public final class HudiWriter {
  private HudiWriter() {}

  public static void main(String[] arguments) throws IOException {
    PrintStream answers = System.out;
    System.setOut(System.err);
    BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line; (line = commands.readLine()) != null; ) {
      try {
        answers.println(run(List.of(line.split("\t", -1))));
      } catch (IOException | RuntimeException | LinkageError e) {
        e.printStackTrace(System.err);
        answers.println("failed: " + e.toString().replace('\n', ' '));
      }
    }
    System.exit(0);
  }

  private static String run(List<String> words) throws IOException {
    Properties settings = new Properties();
    settings.load(new StringReader(words.get(2).replace('&', '\n')));
    if (words.get(0).equals("create")) {
      Version.createTable(words.get(1), settings);
      return "";
    }
    try (Client client = new Client(words.get(1), settings)) {
      return client.run(words.get(0), words.subList(3, words.size()));
    }
  }
}
