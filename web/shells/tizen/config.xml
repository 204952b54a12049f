<?xml version="1.0" encoding="UTF-8"?>
<widget xmlns="http://www.w3.org/ns/widgets" xmlns:tizen="http://tizen.org/ns/widgets"
        id="urn:shardwake:game" version="0.0.0" viewmodes="maximized">
  <tizen:application id="Shardwake0.Shardwake" package="Shardwake0" required_version="6.5"/>
  <tizen:profile name="tv-samsung"/>
  <name>Shardwake</name>
  <description>A one-stick space survivor.</description>
  <icon src="icon-512x423.png"/>
  <content src="index.html"/>
  <feature name="http://tizen.org/feature/screen.size.normal.1080.1920"/>
  <tizen:privilege name="http://tizen.org/privilege/tv.inputdevice"/>
  <tizen:setting screen-orientation="landscape" context-menu="disable" background-support="disable" hwkey-event="enable"/>
</widget>
