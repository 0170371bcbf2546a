/** Changes what Hive's compiler sees of tables, and the tasks that it makes. */
package dev.forager.dialect.internal.hive;
