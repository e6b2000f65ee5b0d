<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chalkgrid-lesson">
    <comment>Chalkgrid lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="chalkgrid"/>
    <glob pattern="*.chalkgrid"/>
  </mime-type>
</mime-info>
