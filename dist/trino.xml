<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>trino</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <!-- Unpacked in Trino's plugin folder, it is installed. -->
  <baseDirectory>forager-trino</baseDirectory>
  <files>
    <file>
      <source>../LICENSE</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>../trino-plugin/target/forager-trino</directory>
      <outputDirectory/>
    </fileSet>
  </fileSets>
</assembly>
