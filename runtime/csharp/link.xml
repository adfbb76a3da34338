<!--
  The binding needs nothing kept, but a game may save its moves and levels by reflection.
  Methods are left to the linker, so that a game that only reads packs needs no native library.
-->
<linker>
  <assembly fullname="Slidegen" ignoreIfMissing="1">
    <type fullname="Slidegen.*" preserve="fields" />
  </assembly>
</linker>
