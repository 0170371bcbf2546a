<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager-iceberg-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../iceberg-parent</relativePath>
  </parent>

  <artifactId>forager-iceberg</artifactId>
  <description>Iceberg tables, and the evolution of their structured types</description>

  <dependencies>
    <!-- Only so that it is built first. -->
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-iceberg-java17</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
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
                <root>${project.basedir}/src/main/java8</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <transformers combine.children="append">
            <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
              <manifestEntries>
                <Multi-Release>true</Multi-Release>
              </manifestEntries>
            </transformer>
          </transformers>
        </configuration>
        <executions>
          <!-- The evolution for a program's own Iceberg, with nothing relocated but core's lexer. -->
          <execution>
            <id>evolution</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/evolution.jar</outputFile>
              <artifactSet>
                <includes>
                  <include>dev.forager:forager-iceberg</include>
                </includes>
              </artifactSet>
              <relocations combine.self="override">
                <relocation>
                  <pattern>dev.forager.core.internal</pattern>
                  <shadedPattern>dev.forager.iceberg.internal.core</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="java17" location="../iceberg-java17/target/java17-classes.jar"/>
                <zip update="true" duplicate="preserve" destfile="${project.build.directory}/forager-iceberg.jar">
                  <!-- The handler's copy of the evolution takes the bundled Iceberg's tables. This one takes a program's own. -->
                  <zipfileset src="${project.build.directory}/evolution.jar" includes="dev/forager/iceberg/evolution/**"/>
                  <zipfileset src="${java17}" prefix="META-INF/versions/17" includes="dev/**,**/*LICENSE*,**/*NOTICE*"/>
                  <zipfileset src="${java17}" includes="META-INF/services/*.avro.*"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
