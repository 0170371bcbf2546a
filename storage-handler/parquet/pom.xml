<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager-storage-handler</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>forager-lake-parquet</artifactId>
  <description>Reads Parquet files into vectors</description>

  <!-- Hive 3.1's own Parquet and Avro are too old for the table formats, so their jars bundle these. -->
  <dependencies>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-lake</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.parquet</groupId>
      <artifactId>parquet-avro</artifactId>
      <version>1.13.1</version>
      <exclusions>
        <exclusion><groupId>org.slf4j</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.apache.yetus</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>javax.annotation</groupId><artifactId>*</artifactId></exclusion>
        <!-- Hadoop has it. -->
        <exclusion><groupId>org.xerial.snappy</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.avro</groupId>
      <artifactId>avro</artifactId>
      <version>1.11.4</version>
      <exclusions>
        <exclusion><groupId>org.slf4j</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <!-- Native code cannot be relocated, so this is the version in Paimon's bundle. -->
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.5.5-11</version>
    </dependency>
  </dependencies>
</project>
