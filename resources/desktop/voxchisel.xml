<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-voxchisel-project">
    <comment>Voxchisel project</comment>
    <sub-class-of type="application/json"/>
    <icon name="voxchisel"/>
    <glob pattern="*.vxp"/>
    <magic priority="60">
      <match type="string" offset="1:16" value="&quot;format&quot;: &quot;voxchisel&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="model/x-magicavoxel">
    <comment>MagicaVoxel model</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.vox"/>
    <magic priority="60">
      <match type="string" offset="0" value="VOX ">
        <match type="string" offset="8" value="MAIN"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="model/x-qubicle">
    <comment>Qubicle model</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.qb"/>
    <!-- The format has no signature: this is version 1.1, then four flags that are each 0 or 1. -->
    <magic priority="20">
      <match type="string" offset="0" value="\x01\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
             mask="0xfffffffffefffffffefffffffefffffffeffffff"/>
    </magic>
  </mime-type>
  <mime-type type="model/x-qubicle-tree">
    <comment>Qubicle tree</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.qbt"/>
    <magic priority="60">
      <match type="string" offset="0" value="QB 2"/>
    </magic>
  </mime-type>
  <mime-type type="model/x-qubicle-project">
    <comment>Qubicle project</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.qbcl"/>
    <magic priority="60">
      <match type="string" offset="0" value="QBCL"/>
    </magic>
  </mime-type>
  <mime-type type="model/x-goxel">
    <comment>Goxel model</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.gox"/>
    <magic priority="60">
      <match type="string" offset="0" value="GOX "/>
    </magic>
  </mime-type>
  <mime-type type="model/x-voxedit">
    <comment>VoxEdit model</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.vxm"/>
  </mime-type>
  <mime-type type="model/x-voxlap">
    <comment>Voxlap model</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.kv6"/>
    <magic priority="60">
      <match type="string" offset="0" value="Kvxl"/>
    </magic>
  </mime-type>
  <mime-type type="model/x-build-voxels">
    <comment>Build engine model</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.kvx"/>
  </mime-type>
  <mime-type type="model/x-blockbench">
    <comment>Blockbench model</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.bbmodel"/>
  </mime-type>
  <mime-type type="application/x-sponge-schematic">
    <comment>Sponge schematic</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.schem"/>
  </mime-type>
  <mime-type type="application/x-litematic">
    <comment>Litematica schematic</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.litematic"/>
  </mime-type>
  <mime-type type="application/x-minecraft-nbt">
    <comment>Minecraft NBT file</comment>
    <icon name="voxchisel"/>
    <glob pattern="*.nbt"/>
  </mime-type>
  <mime-type type="application/x-luanti-schematic">
    <comment>Luanti schematic</comment>
    <icon name="voxchisel"/>
    <!-- Video has this extension too, and keeps it unless the content is a schematic. -->
    <glob pattern="*.mts"/>
    <magic priority="60">
      <match type="string" offset="0" value="MTSM"/>
    </magic>
  </mime-type>
</mime-info>
