find_package(GIF 5.1 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

# chalkgrid_ui_layer(FOLDER LIBRARY...) makes the library chalkgrid_FOLDER. tests/layers.cmake keeps their order.
function(chalkgrid_ui_layer folder)
    set(name chalkgrid_${folder})
    add_library(${name} STATIC)
    chalkgrid_add_folders(${name} ${folder})
    target_link_libraries(${name} PUBLIC ${ARGN})
    # Not AUTOMOC, which has moc read all of Qt's headers again for each of ours.
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.h)
    foreach(header IN LISTS headers)
        qt_wrap_cpp(generated ${header} OPTIONS --no-notes)
        list(GET generated -1 source)
        chalkgrid_join_unit(${source} ${header})
    endforeach()
    target_sources(${name} PRIVATE ${generated})
endfunction()

set(CHALKGRID_ARCHIVE_NEEDS "" CACHE STRING "The libraries that a static libarchive needs")

add_library(chalkgrid_own_files STATIC base/${system_folder}/own_files.cpp)
target_include_directories(chalkgrid_own_files PRIVATE ${PROJECT_SOURCE_DIR})

chalkgrid_ui_layer(base chalkgrid_engine_internal chalkgrid_own_files Qt6::Core LibArchive::LibArchive ${CHALKGRID_ARCHIVE_NEEDS})
chalkgrid_ui_layer(runner chalkgrid_base)
chalkgrid_ui_layer(marking chalkgrid_runner ${YAML_CPP_LIBRARIES} ${CSV_LIBRARY})
chalkgrid_ui_layer(model chalkgrid_marking Qt6::Gui)
chalkgrid_ui_layer(output chalkgrid_model $<TARGET_NAME_IF_EXISTS:Qt6::Svg> GIF::GIF)
chalkgrid_ui_layer(widgets chalkgrid_output Qt6::Widgets Qt6::PrintSupport)
chalkgrid_ui_layer(games chalkgrid_widgets)
chalkgrid_ui_layer(window chalkgrid_games)
target_compile_definitions(chalkgrid_base PUBLIC QT_DISABLE_DEPRECATED_BEFORE=0x060400)
chalkgrid_sanitize(chalkgrid_base chalkgrid_runner chalkgrid_marking chalkgrid_model chalkgrid_output
                   chalkgrid_widgets chalkgrid_games chalkgrid_window)

target_precompile_headers(chalkgrid_output PRIVATE precompiled.h)
foreach(layer widgets games window)
    target_precompile_headers(chalkgrid_${layer} REUSE_FROM chalkgrid_output)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
    add_executable(chalkgrid-keeper runner/system/linux/keeper.cpp runner/system/linux/confinement.cpp)
    target_include_directories(chalkgrid-keeper PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(chalkgrid-keeper PRIVATE PkgConfig::seccomp)
    chalkgrid_program(chalkgrid-keeper ${helpers_folder})
    target_sources(chalkgrid_runner PRIVATE runner/system/linux/launcher.cpp)
    foreach(source keeper_process places process_tree termination)
        target_sources(chalkgrid_runner PRIVATE runner/system/linux/${source}.cpp)
        chalkgrid_join_unit(runner/system/linux/${source}.cpp runner/system/system.h)
    endforeach()
    add_dependencies(chalkgrid_runner chalkgrid-keeper)
    # Not built, but known to the linter.
    add_library(chalkgrid_portable_system OBJECT EXCLUDE_FROM_ALL runner/system/portable/process.cpp runner/system/portable/system.cpp)
    target_link_libraries(chalkgrid_portable_system PRIVATE chalkgrid_base)
elseif(WIN32)
    target_sources(chalkgrid_runner PRIVATE runner/system/portable/process.cpp runner/system/windows/system.cpp
                                            runner/system/windows/resident.cpp)
else()
    target_sources(chalkgrid_runner PRIVATE runner/system/portable/process.cpp runner/system/portable/system.cpp)
endif()

# Every file in these folders is in the programs as :/FOLDER/NAME.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS
     ${resources}/docs/* ${resources}/drivers/* ${resources}/exercises/* ${resources}/icons/*.png ${resources}/lessons/*)
qt_add_resources(chalkgrid_base bundled PREFIX / BASE ${resources} FILES ${bundled})

# Each translation, with Qt's own, as :/translations/LANGUAGE.qm. A cross build takes Qt's from the host.
get_target_property(qmake Qt6::qmake LOCATION)
get_filename_component(qt_tools ${qmake} DIRECTORY)
find_program(CHALKGRID_LCONVERT NAMES lconvert lconvert-qt6 HINTS ${qt_tools} /usr/lib/qt6/bin REQUIRED)
find_path(CHALKGRID_QT_TRANSLATIONS qtbase_de.qm HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
          /usr/share/qt6/translations NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.ts)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/translations)
foreach(source IN LISTS translations)
    get_filename_component(language ${source} NAME_WE)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/translations/${language}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${source}
                       COMMAND ${CHALKGRID_LCONVERT} -target-language ${language} -no-untranslated -o ${catalogue}
                               ${CHALKGRID_QT_TRANSLATIONS}/qtbase_${language}.qm ${source})
    list(APPEND catalogues ${catalogue})
endforeach()
# Not compressed, so that a start reads only the pages that it needs.
qt_add_resources(chalkgrid_base translations PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} OPTIONS --no-compress
                 FILES ${catalogues})
