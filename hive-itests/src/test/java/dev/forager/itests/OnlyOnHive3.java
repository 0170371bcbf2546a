package dev.forager.itests;

/** Marks the tests that only the run on Hive 3.1.3 has. */
public interface OnlyOnHive3 extends AlsoOnHive3 {}
