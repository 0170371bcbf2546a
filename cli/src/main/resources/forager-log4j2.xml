<?xml version="1.0" encoding="UTF-8"?>
<!-- Shows Forager's own warnings, such as counts of skipped rows, and nothing of Hive's logs. -->
<Configuration status="off" shutdownHook="disable">
  <Appenders>
    <Console name="warnings" target="SYSTEM_ERR" direct="true">
      <RegexFilter regex="(?s)Forager: .*" onMatch="ACCEPT" onMismatch="DENY"/>
      <PatternLayout pattern="%m{nolookups}%n" charset="UTF-8"/>
    </Console>
  </Appenders>
  <Loggers>
    <Logger name="dev.forager" level="warn"/>
    <Logger name="SessionState" level="warn"/>
    <Root level="off">
      <AppenderRef ref="warnings"/>
    </Root>
  </Loggers>
</Configuration>
