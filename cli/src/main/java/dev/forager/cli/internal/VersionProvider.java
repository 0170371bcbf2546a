package dev.forager.cli.internal;

import picocli.CommandLine;

/** The version in the manifest of the command's jar. */
final class VersionProvider implements CommandLine.IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {
      "forager " + VersionProvider.class.getPackage().getImplementationVersion()
    };
  }
}
