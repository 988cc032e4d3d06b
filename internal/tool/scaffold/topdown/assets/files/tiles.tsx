<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="crypt" tilewidth="96" tileheight="96" tilecount="24" columns="8" tilerendersize="grid">
 <image source="tiles.png" width="768" height="288"/>
</tileset>
