<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pathwise">
    <comment>Pathwise model</comment>
    <comment xml:lang="de">Pathwise-Modell</comment>
    <comment xml:lang="ja">Pathwise モデル</comment>
    <sub-class-of type="application/json"/>
    <icon name="pathwise"/>
    <glob pattern="*.pathwise"/>
  </mime-type>
</mime-info>
