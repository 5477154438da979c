<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.voxchisel.Voxchisel</id>
  <name>Voxchisel</name>
  <summary>Make blocks, voxel models and levels for games</summary>
  <developer_name>The Voxchisel authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Voxchisel is an editor for game artists who work in blocks and voxels. You can model and animate a character, texture
      a kit of blocks, build a level, render its picture, and export it all for a game engine.
    </p>
    <p>
      It opens the files of MagicaVoxel, Qubicle, Goxel and Blockbench, and builds from Minecraft and Luanti. A command line
      does the same conversions with no display.
    </p>
  </description>
  <launchable type="desktop-id">voxchisel.desktop</launchable>
  <provides>
    <binary>voxchisel</binary>
    <binary>voxchisel-cli</binary>
    <mediatype>application/x-voxchisel-project</mediatype>
    <mediatype>model/x-magicavoxel</mediatype>
    <mediatype>model/x-qubicle</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
