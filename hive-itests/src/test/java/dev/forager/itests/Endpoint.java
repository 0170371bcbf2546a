package dev.forager.itests;

import java.sql.Connection;
import java.io.IOException;
import java.util.Map;
import java.sql.SQLException;

/** A server that opens sessions. */
interface Endpoint {
  Connection connect(String user, Map<String, String> session) throws IOException, InterruptedException, SQLException;
}
