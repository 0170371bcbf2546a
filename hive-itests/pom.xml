<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>forager-hive-itests</artifactId>
  <description>SQL tests of the packaged jars in the embedded HiveServer2</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <forager.home>${maven.multiModuleProjectDirectory}/dist/target/forager</forager.home>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-dist</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-examples</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-serde-json</artifactId>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-output-format</artifactId>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.paimon</groupId>
      <artifactId>paimon-bundle</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <argLine>-Xmx3g ${test.jvm.options}</argLine>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <!-- Under the distribution's name for hive-exec, Tez does not copy it for every task. -->
          <classesDirectory>${forager.home}/server/hive-exec.zip</classesDirectory>
          <!-- The tests compile against the modules, but run against the jar that users get. -->
          <classpathDependencyExcludes>
            <exclude>dev.forager:forager-serde-json</exclude>
            <exclude>dev.forager:forager-output-format</exclude>
            <exclude>org.apache.hive:hive-exec</exclude>
          </classpathDependencyExcludes>
          <additionalClasspathElements>
            <element>${forager.home}/lib/forager-json.jar</element>
            <element>${forager.home}/lib/forager-paimon.jar</element>
          </additionalClasspathElements>
          <systemPropertyVariables>
            <forager.home>${forager.home}</forager.home>
            <forager.source>${maven.multiModuleProjectDirectory}</forager.source>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds the tests that need outside programs and public data. -->
    <profile>
      <id>checks</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <includes>
                <include>**/*IT.java</include>
                <include>**/*Check.java</include>
              </includes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
