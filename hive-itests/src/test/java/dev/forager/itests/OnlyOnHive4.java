package dev.forager.itests;

/** Keeps a test out of the run on Hive 3.1.3, though its class is in it. */
public interface OnlyOnHive4 {}
