# What is installed beside the programs, and the .deb.
include(GNUInstallDirs)

configure_file(chalkgrid.1.in chalkgrid.1 @ONLY)
add_custom_command(OUTPUT chalkgrid-cli.1
                   COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:chalkgrid-cli> -DPROJECT_VERSION=${PROJECT_VERSION}
                           -DOUTPUT=chalkgrid-cli.1 -P ${CMAKE_CURRENT_SOURCE_DIR}/manual_page.cmake
                   DEPENDS chalkgrid-cli chalkgrid-tools chalkgrid-cli.1.in manual_page.cmake VERBATIM)
add_custom_target(manual_pages ALL DEPENDS chalkgrid-cli.1)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/chalkgrid.1 ${CMAKE_CURRENT_BINARY_DIR}/chalkgrid-cli.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY ../docs/ DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/chalkgrid)
install(FILES ../icons/chalkgrid.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES chalkgrid.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES chalkgrid.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(CODE "set(data_folder \"${CMAKE_INSTALL_DATAROOTDIR}\")")
install(SCRIPT tell_desktop.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME chalkgrid)
set(CPACK_PACKAGE_CONTACT "The Chalkgrid project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Drag a board into shape and show a class what the rules do with it, one move or
one rule at a time. chalkgrid-cli answers the exercises, draws boards and checks
students' programs.")
# dpkg-shlibdeps finds the linked libraries. Plugins and fonts are loaded later, so they are named here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7), fonts-inter, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, gdb, default-jdk-headless, python3")
include(CPack)
