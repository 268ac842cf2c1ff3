<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="bank" tilewidth="64" tileheight="64" tilecount="144" columns="16">
 <image source="mission3-bank.png" width="1024" height="576"/>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41" type="window"/>
 <tile id="42" type="window"/>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54" type="cover"/>
 <tile id="55" type="cover"/>
 <tile id="56" type="cover"/>
 <tile id="57" type="cover"/>
 <tile id="58" type="cover"/>
 <tile id="59" type="cover"/>
 <tile id="60" type="cover"/>
 <tile id="61" type="cover"/>
 <tile id="62" type="cover"/>
 <tile id="63" type="cover"/>
 <tile id="64" type="cover"/>
 <tile id="65" type="cover"/>
 <tile id="66" type="cover"/>
 <tile id="67" type="cover"/>
 <tile id="68" type="cover"/>
 <tile id="69" type="cover"/>
 <tile id="70" type="cover"/>
 <tile id="71" type="cover"/>
 <tile id="72" type="cover"/>
 <tile id="73" type="cover"/>
 <tile id="74" type="cover"/>
 <tile id="75" type="cover"/>
 <tile id="76" type="cover"/>
 <tile id="77" type="cover"/>
 <tile id="78" type="cover"/>
 <tile id="79" type="cover"/>
 <tile id="80" type="cover"/>
 <tile id="81" type="cover"/>
 <tile id="82" type="cover"/>
 <tile id="83" type="cover"/>
 <tile id="84" type="cover"/>
 <tile id="85" type="cover"/>
 <tile id="86" type="cover"/>
 <tile id="87" type="cover"/>
 <tile id="88" type="cover"/>
 <tile id="89" type="cover"/>
 <tile id="90" type="cover"/>
 <tile id="91" type="cover"/>
 <tile id="92" type="cover"/>
 <tile id="93" type="cover"/>
</tileset>
