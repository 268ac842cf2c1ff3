<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="32" tileheight="32" tilecount="12" columns="4">
 <image source="tiles.png" width="128" height="96"/>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="window"/>
 <tile id="8" type="cover"/>
 <tile id="9" type="cover"/>
 <tile id="10" type="cover"/>
 <tile id="11" type="cover"/>
</tileset>
