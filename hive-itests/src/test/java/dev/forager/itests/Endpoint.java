package dev.forager.itests;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;

/** A server that opens sessions. */
interface Endpoint {
  Connection connect(String user, Map<String, String> session)
      throws IOException, InterruptedException, SQLException;
}
