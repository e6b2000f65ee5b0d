# What a Unix desktop wants beside the programs, and the .deb.
set(here ${CMAKE_CURRENT_LIST_DIR})
configure_file(${here}/chalkgrid.1.in chalkgrid.1 @ONLY)
add_custom_command(OUTPUT chalkgrid-cli.1
                   COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:chalkgrid-cli> -DPROJECT_VERSION=${PROJECT_VERSION}
                           -DOUTPUT=chalkgrid-cli.1 -P ${here}/manual_page.cmake
                   DEPENDS chalkgrid-cli chalkgrid-tools ${here}/chalkgrid-cli.1.in ${here}/manual_page.cmake VERBATIM)
add_custom_target(manual_pages ALL DEPENDS chalkgrid-cli.1)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/chalkgrid.1 ${CMAKE_CURRENT_BINARY_DIR}/chalkgrid-cli.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../icons/chalkgrid.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES ${here}/chalkgrid.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${here}/chalkgrid.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES ${here}/app.chalkgrid.chalkgrid.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(CODE "set(data_folder \"${CMAKE_INSTALL_DATAROOTDIR}\")")
install(SCRIPT ${here}/tell_desktop.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/debian_files.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Drag a board into shape and show a class what the rules do with it, one
move or one rule at a time. chalkgrid-cli answers the exercises, draws
boards and checks students' programs.")
# dpkg-shlibdeps finds the linked libraries. Plugins and fonts are loaded later, so they are named here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, gdb, default-jdk-headless, python3")
