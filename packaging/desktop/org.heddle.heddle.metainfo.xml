<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later OR CC0-1.0 -->
<component type="desktop-application">
  <id>org.heddle.heddle</id>
  <name>Heddle</name>
  <summary>Inspect and configure InfiniBand and Omni-Path fabrics</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Heddle is a console for the administrators of InfiniBand and Omni-Path fabrics. It works on a port of this
      machine, on a management node over ssh, or on a saved snapshot.
    </p>
    <ul>
      <li>Edit virtual fabrics with a preview of what each port gains and loses, and a way back</li>
      <li>Watch trap notices as they come, and search their history</li>
      <li>See the topology, multicast trees and SL-to-VL maps</li>
      <li>Find slow and failing links</li>
      <li>Resolve service IDs by SIDR</li>
    </ul>
  </description>
  <launchable type="desktop-id">heddle.desktop</launchable>
  <provides>
    <binary>heddle</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
    <display_length compare="ge">768</display_length>
  </recommends>
  <content_rating type="oars-1.1"/>
</component>
