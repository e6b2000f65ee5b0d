find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(chalkgrid_ui STATIC ${sources})
# Without the dependency, Ninja does not run moc on a header that the glob has only just found.
set_target_properties(chalkgrid_ui PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
target_compile_definitions(chalkgrid_ui PUBLIC QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_link_libraries(chalkgrid_ui PUBLIC chalkgrid_engine_internal Qt6::Widgets Qt6::Concurrent
                                   PRIVATE Qt6::Svg Qt6::PrintSupport PkgConfig::cgif)

# Every file in these folders is in the programs as :/FOLDER/NAME.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS
     ${resources}/docs/* ${resources}/drivers/* ${resources}/icons/* ${resources}/lessons/*)
qt_add_resources(chalkgrid_ui bundled PREFIX / BASE ${resources} FILES ${bundled})
