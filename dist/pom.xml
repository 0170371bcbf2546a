<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forager</groupId>
    <artifactId>forager</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>forager-dist</artifactId>
  <packaging>pom</packaging>
  <description>Assembles what users install</description>

  <properties>
    <forager.archive.skip>false</forager.archive.skip>
    <license.plugin.version>2.4.0</license.plugin.version>
  </properties>

  <!-- The command's module is built after the other plugin jars, which the assembly takes too. -->
  <dependencies>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.forager</groupId>
      <artifactId>forager-serde-json</artifactId>
      <scope>provided</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
        <version>${license.plugin.version}</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>add-third-party</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/licenses</outputDirectory>
              <excludedScopes>test,provided,system</excludedScopes>
              <excludedGroups>dev\.forager</excludedGroups>
              <overrideUrl>file:${project.basedir}/licenses.properties</overrideUrl>
              <sortArtifactByName>true</sortArtifactByName>
              <acceptPomPackaging>true</acceptPomPackaging>
              <force>true</force>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- The assembly would leave the jars of earlier builds. -->
                <delete dir="${project.build.directory}/forager"/>
                <macrodef name="licenses-of">
                  <attribute name="module"/>
                  <attribute name="jar"/>
                  <sequential>
                    <unzip src="../@{module}/target/@{jar}.jar" dest="${project.build.directory}/licenses/lib/@{jar}">
                      <patternset includes="**/*LICENSE*,**/*NOTICE*"/>
                    </unzip>
                  </sequential>
                </macrodef>
                <licenses-of module="serde-json" jar="forager-json"/>
                <licenses-of module="storage-handler/paimon" jar="forager-paimon"/>
                <licenses-of module="storage-handler/hudi" jar="forager-hudi"/>
                <licenses-of module="storage-handler/iceberg" jar="forager-iceberg"/>
                <!-- The licence plugin, which has just run, has the standard texts. -->
                <unzip dest="${project.build.directory}/licenses/texts"
                       src="${settings.localRepository}/org/codehaus/mojo/license-maven-plugin/${license.plugin.version}/license-maven-plugin-${license.plugin.version}.jar">
                  <patternset includes="**/bsd_*/license*,**/mit/license*,**/cddl_v1/license*,**/epl_only_*/license*,**/gpl_v2/license*,**/lgpl_v2_1/license*"/>
                  <regexpmapper from="META-INF/licenses/(.*txt)" to="\1"/>
                </unzip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>forager</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <descriptors>
                <descriptor>assembly.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
          <execution>
            <id>archive</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <skipAssembly>${forager.archive.skip}</skipAssembly>
              <finalName>forager-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
              <descriptors>
                <descriptor>archive.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The Trino plugin needs JDK 25, so it comes from an earlier run of Maven. -->
    <profile>
      <id>trino-archive</id>
      <activation>
        <file>
          <exists>${basedir}/../trino-plugin/target/forager-trino</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>trino</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <skipAssembly>${forager.archive.skip}</skipAssembly>
                  <finalName>forager-trino-${project.version}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                  <tarLongFileMode>posix</tarLongFileMode>
                  <descriptors>
                    <descriptor>trino.xml</descriptor>
                  </descriptors>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
