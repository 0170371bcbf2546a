<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>forager-engines</artifactId>
  <description>Other engines, each on a class path of its own, for the tests to start</description>

  <packaging>pom</packaging>

  <modules>
    <module>hive-3.1</module>
    <module>hive-4.1</module>
    <module>hive-4.2</module>
    <module>iceberg-1.12</module>
    <module>presto</module>
    <module>stock-connectors</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <modules>
        <module>cluster</module>
        <module>s3proxy</module>
        <module>spark</module>
        <module>spark-3.5</module>
        <module>spark-4</module>
      </modules>
    </profile>

    <profile>
      <id>trino</id>
      <modules>
        <module>trino-iceberg</module>
      </modules>
    </profile>
  </profiles>
</project>
