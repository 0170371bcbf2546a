<?xml version="1.0" encoding="UTF-8"?>
<!-- Switches Forager's dialect on. If your site already sets the last three, append to them. -->
<configuration>
  <property>
    <name>hive.session.impl.classname</name>
    <value>dev.forager.dialect.DialectSession</value>
  </property>
  <property>
    <name>hive.session.impl.withugi.classname</name>
    <value>dev.forager.dialect.DialectSessionWithUgi</value>
  </property>
  <property>
    <name>hive.semantic.analyzer.hook</name>
    <value>dev.forager.dialect.DialectHook</value>
  </property>
  <property>
    <name>hive.query.lifetime.hooks</name>
    <value>dev.forager.dialect.DialectHook</value>
  </property>
  <property>
    <name>hive.security.authorization.sqlstd.confwhitelist.append</name>
    <value>odps\..*|forager\.dialect\.json|forager\.dialect\.lakes|forager\.hudi\..*|paimon\.scan\..*</value>
  </property>
</configuration>
