<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="keep.png" width="80" height="16"/>
 <tile id="1">
  <properties><property name="collides" type="bool" value="true"/></properties>
 </tile>
 <tile id="2">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="3">
  <properties><property name="cost" type="int" value="5"/></properties>
 </tile>
</tileset>
