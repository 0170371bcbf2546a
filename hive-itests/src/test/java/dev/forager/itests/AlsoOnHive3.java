package dev.forager.itests;

/** Marks the tests that a second run repeats on Hive 3.1.3, in servers on JDK 8. */
public interface AlsoOnHive3 {}
