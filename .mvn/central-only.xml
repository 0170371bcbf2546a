<?xml version="1.0" encoding="UTF-8"?>
<!--
  Hive's transitive POMs name other repositories, some of them long gone. Everything this build needs is in
  Maven Central, so the rest are blocked. These are global settings: mirrors in a user's own settings still win.
-->
<settings xmlns="http://maven.apache.org/SETTINGS/1.2.0">
  <mirrors>
    <mirror>
      <id>central-only</id>
      <mirrorOf>*,!central</mirrorOf>
      <url>file:///blocked</url>
      <blocked>true</blocked>
    </mirror>
  </mirrors>
</settings>
