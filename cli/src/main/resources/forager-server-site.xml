<?xml version="1.0"?>
<configuration>
  <property>
    <name>fs.file.impl</name>
    <value>dev.forager.cli.internal.server.ServerFileSystem</value>
  </property>
</configuration>
