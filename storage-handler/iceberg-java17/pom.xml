<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager-iceberg-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../iceberg-parent</relativePath>
  </parent>

  <artifactId>forager-iceberg-java17</artifactId>
  <description>The Iceberg handler once more, on an Iceberg that reads format version 3, for META-INF/versions/17</description>

  <properties>
    <iceberg.version>1.12.0</iceberg.version>
    <caffeine.version>3.2.4</caffeine.version>
    <roaringbitmap.version>1.6.23</roaringbitmap.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>2.22.2</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.apache.parquet</groupId>
      <artifactId>parquet-avro</artifactId>
      <version>1.17.1</version>
      <exclusions>
        <exclusion><groupId>org.slf4j</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.avro</groupId>
      <artifactId>avro</artifactId>
      <version>1.12.2</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.22.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
                <root>${project.basedir}/../iceberg/src/main/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.build.directory}/java17-classes.jar</outputFile>
          <!-- All else is the same on every Java, and comes from the root of forager-iceberg.jar. -->
          <artifactSet>
            <includes>
              <include>org.apache.iceberg</include>
              <include>org.apache.parquet</include>
              <include>org.apache.avro</include>
              <include>org.locationtech.jts</include>
              <include>com.fasterxml.jackson.core</include>
              <include>com.github.ben-manes.caffeine</include>
              <include>org.roaringbitmap</include>
            </includes>
          </artifactSet>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
