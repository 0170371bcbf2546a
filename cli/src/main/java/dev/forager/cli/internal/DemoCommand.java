package dev.forager.cli.internal;

import dev.forager.cli.internal.result.ResultFormat;
import dev.forager.cli.internal.server.EmbeddedHive;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Runs the tour in examples/, showing each statement with its comment and result. */
@Command(name = "demo", description = "Run a short tour of Forager on sample files.")
final class DemoCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @Override
  public Integer call() throws IOException, SQLException {
    Path tour = Path.of(System.getProperty("forager.home"), "examples", "tour");
    PrintWriter out = command.commandLine().getOut();
    out.println("Starting an embedded HiveServer2...");
    out.flush();
    LocalServer server = new LocalServer(Optional.empty(), true, EmbeddedHive.freePort());
    try (PrintingSession session = new PrintingSession(server.reach(), command.commandLine())) {
      // The tour writes to its tables, so it gets a copy of their files.
      Path copy = server.folder().resolve("tour");
      FileUtils.copyDirectory(tour.toFile(), copy.toFile());
      session.run(
          "SET hivevar:tour=file:" + copy.toString().replace("\\", "\\\\").replace("'", "\\'"),
          ResultFormat.TABLE);
      for (Script.Step step : Script.parse(Files.readString(tour.resolve("tour.sql")))) {
        out.println((step.comment().isEmpty() ? "" : "\n") + step.comment() + step.sql() + ";");
        out.flush();
        session.run(step.sql(), ResultFormat.TABLE);
      }
    }
    return 0;
  }
}
