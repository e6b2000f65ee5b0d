# The installer and the portable zip. Both hold the programs, the manual and all that is in CHALKGRID_CARRIED.
set(CHALKGRID_CARRIED "" CACHE PATH "A folder of libraries, fonts and notices to install beside the programs")
if(CHALKGRID_CARRIED)
    install(DIRECTORY ${CHALKGRID_CARRIED}/ DESTINATION .)
endif()
set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME chalkgrid-${PROJECT_VERSION}-windows-x86_64)
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CPACK_NSIS_MUI_ICON ${PROJECT_SOURCE_DIR}/resources/icons/chalkgrid.ico)
