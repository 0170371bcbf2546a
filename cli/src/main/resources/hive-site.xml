<?xml version="1.0" encoding="UTF-8"?>
<!-- Hive looks here first. Otherwise it would load the distribution's conf/hive-site.xml, and always have the dialect on. -->
<configuration/>
