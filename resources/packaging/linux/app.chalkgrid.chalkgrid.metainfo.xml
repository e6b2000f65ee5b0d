<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.chalkgrid.chalkgrid</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Chalkgrid</name>
  <summary>Teach programming with grid exercises, step by step</summary>
  <description>
    <p>
      Drag a board of Snake, tic-tac-toe, Battleship or an exercise of your own into shape, and show a class what the
      rules do with it. Run a student's program on the board, step through its lines, and mark a whole class.
    </p>
  </description>
  <launchable type="desktop-id">chalkgrid.desktop</launchable>
  <provides>
    <binary>chalkgrid</binary>
    <binary>chalkgrid-cli</binary>
    <mediatype>application/x-chalkgrid-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
