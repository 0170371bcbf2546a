package dev.forager.cli.internal;

import picocli.CommandLine;

/** The version in the manifest of the command's jar. */
final class Version implements CommandLine.IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {"forager " + Version.class.getPackage().getImplementationVersion()};
  }
}
