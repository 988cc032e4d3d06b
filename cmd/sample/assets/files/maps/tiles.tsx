<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="32" tileheight="32" tilecount="16" columns="8">
 <image source="tiles.png" width="256" height="64"/>
 <tile id="0"><objectgroup><object id="1" width="32" height="32"/></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" width="32" height="32"/></objectgroup></tile>
 <tile id="2"><objectgroup><object id="1" y="32"><polygon points="0,0 32,-32 32,0"/></object></objectgroup></tile>
 <tile id="3">
  <properties><property name="oneWay" type="bool" value="true"/></properties>
  <objectgroup><object id="1" width="32" height="10"/></objectgroup>
 </tile>
 <tile id="4" type="brick"><objectgroup><object id="1" width="32" height="32"/></objectgroup></tile>
 <tile id="8"><animation><frame tileid="8" duration="200"/><frame tileid="9" duration="200"/><frame tileid="10" duration="200"/><frame tileid="11" duration="200"/></animation></tile>
 <tile id="12" type="coin">
  <properties><property name="sensor" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="6" y="6" width="20" height="20"><ellipse/></object></objectgroup>
  <animation><frame tileid="12" duration="120"/><frame tileid="13" duration="120"/><frame tileid="14" duration="120"/><frame tileid="15" duration="120"/></animation>
 </tile>
</tileset>
