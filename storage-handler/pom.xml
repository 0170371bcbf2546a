<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>forager-storage-handler</artifactId>
  <description>Lake tables</description>

  <packaging>pom</packaging>

  <modules>
    <module>lake</module>
    <module>parquet</module>
    <module>paimon</module>
    <module>hudi</module>
    <module>iceberg-parent</module>
    <module>iceberg-java17</module>
    <module>iceberg</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-exec</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-core</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <!-- Each jar gets its own copy of the shared code, so that jars of different releases can meet. -->
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <executions>
            <execution>
              <goals>
                <goal>shade</goal>
              </goals>
            </execution>
          </executions>
          <configuration>
            <outputFile>${project.build.directory}/forager-${format}.jar</outputFile>
            <createDependencyReducedPom>false</createDependencyReducedPom>
            <filters>
              <filter>
                <artifact>*:*</artifact>
                <excludes>
                  <exclude>module-info.class</exclude>
                  <exclude>**/package-info.class</exclude>
                  <exclude>META-INF/MANIFEST.MF</exclude>
                  <exclude>META-INF/DEPENDENCIES</exclude>
                  <exclude>META-INF/maven/**</exclude>
                  <exclude>META-INF/proguard/**</exclude>
                  <exclude>META-INF/versions/**</exclude>
                  <exclude>parquet.thrift</exclude>
                </excludes>
              </filter>
            </filters>
            <transformers>
              <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                <resource>META-INF/NOTICE</resource>
              </transformer>
              <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                <resource>META-INF/LICENSE</resource>
              </transformer>
            </transformers>
            <relocations>
              <relocation>
                <pattern>dev.forager.common.internal</pattern>
                <shadedPattern>dev.forager.${format}.internal.common</shadedPattern>
              </relocation>
              <relocation>
                <pattern>dev.forager.lake.internal</pattern>
                <shadedPattern>dev.forager.${format}.internal.lake</shadedPattern>
              </relocation>
              <relocation>
                <pattern>org.apache.parquet</pattern>
                <shadedPattern>dev.forager.${format}.internal.shaded.parquet</shadedPattern>
              </relocation>
              <relocation>
                <pattern>shaded.parquet</pattern>
                <shadedPattern>dev.forager.${format}.internal.shaded.parquetlibraries</shadedPattern>
              </relocation>
              <relocation>
                <pattern>org.apache.avro</pattern>
                <shadedPattern>dev.forager.${format}.internal.shaded.avro</shadedPattern>
              </relocation>
              <relocation>
                <pattern>com.fasterxml.jackson</pattern>
                <shadedPattern>dev.forager.${format}.internal.shaded.jackson</shadedPattern>
              </relocation>
              <relocation>
                <pattern>org.apache.commons.compress</pattern>
                <shadedPattern>dev.forager.${format}.internal.shaded.commons.compress</shadedPattern>
              </relocation>
              <relocation>
                <pattern>org.apache.commons.pool</pattern>
                <shadedPattern>dev.forager.${format}.internal.shaded.commons.pool</shadedPattern>
              </relocation>
              <relocation>
                <pattern>io.airlift.compress</pattern>
                <shadedPattern>dev.forager.${format}.internal.shaded.aircompressor</shadedPattern>
              </relocation>
              <relocation>
                <pattern>com.github.benmanes.caffeine</pattern>
                <shadedPattern>dev.forager.${format}.internal.shaded.caffeine</shadedPattern>
              </relocation>
              <relocation>
                <pattern>org.roaringbitmap</pattern>
                <shadedPattern>dev.forager.${format}.internal.shaded.roaringbitmap</shadedPattern>
              </relocation>
            </relocations>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
