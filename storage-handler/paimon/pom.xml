<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager-storage-handler</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>forager-paimon</artifactId>
  <description>Paimon external tables</description>

  <properties>
    <format>paimon</format>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-lake</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.paimon</groupId>
      <artifactId>paimon-bundle</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- Paimon calls its pure Java codec and its hashes. -->
    <dependency>
      <groupId>at.yawk.lz4</groupId>
      <artifactId>lz4-java</artifactId>
      <version>1.10.4</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <!-- Maven cannot resolve this release as a dependency, since its parent POM is missing. -->
          <extraArtifacts>
            <extraArtifact>org.apache.paimon:paimon-bundle:2.1.1</extraArtifact>
          </extraArtifacts>
          <filters combine.children="append">
            <filter>
              <artifact>org.apache.paimon:*</artifact>
              <excludes>
                <exclude>META-INF/services/java.*</exclude>
                <exclude>org/publicsuffix/**</exclude>
                <exclude>google/**</exclude>
                <exclude>paimon-codegen/META-INF/**</exclude>
              </excludes>
            </filter>
            <filter>
              <artifact>at.yawk.lz4:*</artifact>
              <excludes>
                <exclude>**/liblz4-java.*</exclude>
              </excludes>
            </filter>
          </filters>
          <relocations combine.children="append">
            <!-- Paimon loads its code generator from a folder in its jar. -->
            <relocation>
              <pattern>paimon-codegen/org/apache/paimon</pattern>
              <shadedPattern>forager-paimon-codegen/dev/forager/paimon/internal/shaded/paimon</shadedPattern>
            </relocation>
            <relocation>
              <pattern>paimon-codegen</pattern>
              <shadedPattern>forager-paimon-codegen</shadedPattern>
            </relocation>
            <!-- Another Paimon on the class path has this file too. -->
            <relocation>
              <pattern>META-INF/paimon-core</pattern>
              <shadedPattern>META-INF/forager-paimon-core</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.apache.paimon</pattern>
              <shadedPattern>dev.forager.paimon.internal.shaded.paimon</shadedPattern>
              <excludes>
                <!-- A name that Paimon writes into its files. -->
                <exclude>org.apache.paimon.avro.generated.**</exclude>
              </excludes>
            </relocation>
            <relocation>
              <pattern>net.jpountz</pattern>
              <shadedPattern>dev.forager.paimon.internal.shaded.lz4</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
