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
    </dependency>
    <!-- Paimon calls its pure Java codec and its hashes. -->
    <dependency>
      <groupId>org.lz4</groupId>
      <artifactId>lz4-java</artifactId>
      <version>1.8.0</version>
    </dependency>
    <dependency>
      <groupId>net.bytebuddy</groupId>
      <artifactId>byte-buddy</artifactId>
      <version>1.17.8</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.forager.paimon.internal.mend.Mender</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <filters combine.children="append">
            <filter>
              <artifact>dev.forager:forager-paimon</artifact>
              <excludes>
                <exclude>dev/forager/paimon/internal/mend/**</exclude>
              </excludes>
            </filter>
            <filter>
              <artifact>org.apache.paimon:*</artifact>
              <excludes>
                <!-- These come mended, from this module. -->
                <exclude>**/FileStoreCommitImpl.class</exclude>
                <exclude>**/OrcFile.class</exclude>
                <exclude>**/orc/reader/OrcTimestampColumnVector.class</exclude>
                <exclude>**/orc/writer/FieldWriterFactory.class</exclude>
                <exclude>**/ParquetDictionary.class</exclude>
                <exclude>**/ParquetVectorUpdaterFactory$TimestampUpdater.class</exclude>
                <exclude>**/ParquetRowDataWriter.class</exclude>
                <exclude>META-INF/services/java.*</exclude>
                <exclude>org/apache/flink/**</exclude>
                <exclude>google/**</exclude>
                <exclude>paimon-codegen/META-INF/**</exclude>
              </excludes>
            </filter>
            <filter>
              <artifact>org.lz4:*</artifact>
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
