<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager-hudi-writers</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>forager-hudi-writer-0.15</artifactId>
  <description>Writes tables with Hudi 0.15.0</description>

  <properties>
    <hudi.version>0.15.0</hudi.version>
  </properties>
</project>
