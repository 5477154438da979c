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
</mime-info>
