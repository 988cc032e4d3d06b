<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="island" tilewidth="64" tileheight="64" tilecount="48" columns="8" tilerendersize="grid">
 <image source="tiles.png" width="512" height="384"/>
 <tile id="0" type="ground"><properties><property name="open" type="int" value="0"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="1" type="ground"><properties><property name="open" type="int" value="1"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="2" type="ground"><properties><property name="open" type="int" value="2"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="3" type="ground"><properties><property name="open" type="int" value="3"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="4" type="ground"><properties><property name="open" type="int" value="4"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="5" type="ground"><properties><property name="open" type="int" value="5"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="6" type="ground"><properties><property name="open" type="int" value="6"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="7" type="ground"><properties><property name="open" type="int" value="7"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="8" type="ground"><properties><property name="open" type="int" value="8"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="9" type="ground"><properties><property name="open" type="int" value="9"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="10" type="ground"><properties><property name="open" type="int" value="10"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="11" type="ground"><properties><property name="open" type="int" value="11"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="12" type="ground"><properties><property name="open" type="int" value="12"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="13" type="ground"><properties><property name="open" type="int" value="13"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="14" type="ground"><properties><property name="open" type="int" value="14"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="15" type="ground"><properties><property name="open" type="int" value="15"/></properties><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="16" type="slope-up"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,0 64,64"/></object></objectgroup></tile>
 <tile id="17" type="slope-down"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 0,0 64,64"/></object></objectgroup></tile>
 <tile id="18" type="slope-up-under"><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="19" type="slope-down-under"><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="20" type="plank-left"><properties><property name="oneWay" type="bool" value="true"/></properties><objectgroup><object id="1" name="plank" x="0" y="0" width="64" height="20"/></objectgroup></tile>
 <tile id="21" type="plank"><properties><property name="oneWay" type="bool" value="true"/></properties><objectgroup><object id="1" name="plank" x="0" y="0" width="64" height="20"/></objectgroup></tile>
 <tile id="22" type="plank-right"><properties><property name="oneWay" type="bool" value="true"/></properties><objectgroup><object id="1" name="plank" x="0" y="0" width="64" height="20"/></objectgroup></tile>
 <tile id="23" type="spikes"><properties><property name="sensor" type="bool" value="true"/></properties><objectgroup><object id="1" name="spikes" x="16" y="36" width="32" height="28"/></objectgroup></tile>
 <tile id="24" type="water-top"><properties><property name="sensor" type="bool" value="true"/></properties><objectgroup><object id="1" name="water" x="0" y="24" width="64" height="40"/></objectgroup><animation><frame tileid="24" duration="130"/><frame tileid="25" duration="130"/><frame tileid="26" duration="130"/><frame tileid="27" duration="130"/><frame tileid="28" duration="130"/><frame tileid="29" duration="130"/><frame tileid="30" duration="130"/><frame tileid="31" duration="130"/></animation></tile>
 <tile id="32" type="water"><properties><property name="sensor" type="bool" value="true"/></properties><objectgroup><object id="1" name="water" x="0" y="0" width="64" height="64"/></objectgroup><animation><frame tileid="32" duration="130"/><frame tileid="33" duration="130"/><frame tileid="34" duration="130"/><frame tileid="35" duration="130"/><frame tileid="36" duration="130"/><frame tileid="37" duration="130"/><frame tileid="38" duration="130"/><frame tileid="39" duration="130"/></animation></tile>
 <tile id="40" type="grass"></tile>
 <tile id="41" type="flower"></tile>
 <tile id="42" type="rock"></tile>
 <tile id="43" type="bush"></tile>
 <tile id="44" type="mushroom"></tile>
 <tile id="45" type="buried"><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="46" type="buried"><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="47" type="buried"><objectgroup><object id="1" name="ground" x="0" y="0" width="64" height="64"/></objectgroup></tile>
</tileset>
