package dev.forager.itests;

/** Marks the tests that run only where the build is told of a JDK 25. */
public interface NeedsJdk25 {}
