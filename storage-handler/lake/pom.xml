<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager-storage-handler</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>forager-lake</artifactId>
  <description>Matching columns, filling vectors, pushing filters down and committing, for all lake formats</description>

  <dependencies>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-common</artifactId>
    </dependency>
  </dependencies>
</project>
