<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets Forager's own warnings reach the command, and nothing of Hive's logs. -->
<Configuration status="off" shutdownHook="disable">
  <Loggers>
    <Logger name="dev.forager" level="warn"/>
    <Logger name="SessionState" level="warn"/>
    <Root level="off"/>
  </Loggers>
</Configuration>
