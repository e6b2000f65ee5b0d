add_compile_definitions(CHALKGRID_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Where they find the helper programs as the product does.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${build_root}$<$<NOT:$<BOOL:${WIN32}>>:/test-bin>>)

if(CHALKGRID_APP)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()

# The benchmarks measure whole processes, with POSIX calls.
if(UNIX)
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

# chalkgrid_test_program(FOLDER OPTIMISATION LIBRARY...) compiles the folder as one unit, into FOLDER_tests.
function(chalkgrid_test_program folder optimisation)
    add_executable(${folder}_tests)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
        list(FILTER sources EXCLUDE REGEX "/confinement_test")
    endif()
    target_sources(${folder}_tests PRIVATE ${sources})
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ${CHALKGRID_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${folder}_tests PRIVATE ${ARGN})
    target_compile_options(${folder}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:${optimisation}>)
endfunction()

# chalkgrid_add_qt_tests(FOLDER): each NAME_test.cpp is the CTest test FOLDER.NAME.
function(chalkgrid_add_qt_tests folder)
    chalkgrid_test_program(${folder} -O0 qt_main)
    target_precompile_headers(${folder}_tests REUSE_FROM qt_main)
    target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${folder})
    get_target_property(sources ${folder}_tests SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(file ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${file})
        qt_generate_moc(${source} ${CMAKE_CURRENT_BINARY_DIR}/${folder}/${file}.moc)
        target_sources(${folder}_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${folder}/${file}.moc)
        add_test(NAME ${folder}.${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}.${name} PROPERTIES LABELS ${folder} TIMEOUT 900
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;QTEST_FUNCTION_TIMEOUT=850000")
    endforeach()
    if(WIN32)
        target_sources(${folder}_tests PRIVATE ${PROJECT_SOURCE_DIR}/app/carried_fonts.cpp
                                               ${PROJECT_SOURCE_DIR}/resources/packaging/windows/manifest.rc)
    endif()
endfunction()

# The slowest go first, so that the others fill the time beside them.
add_subdirectory(install)

# The engine's tests use GoogleTest, so that they too run where there is no Qt.
find_package(GTest REQUIRED)
if(NOT WIN32)
    find_package(rapidcheck REQUIRED)
endif()
# They play thousands of games, so a little optimisation pays. For the others it does not.
chalkgrid_test_program(engine -Og chalkgrid_engine_internal GTest::gtest_main $<TARGET_NAME_IF_EXISTS:rapidcheck>)
include(GoogleTest)
gtest_discover_tests(engine_tests TEST_PREFIX engine. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                     PROPERTIES LABELS engine TIMEOUT 900 ENVIRONMENT "RC_PARAMS=seed=1 max_success=300")

add_test(NAME engine.has_no_qt
         COMMAND ${CMAKE_COMMAND} -DENGINE=${PROJECT_SOURCE_DIR}/engine -DLIBRARY=$<TARGET_FILE:chalkgrid_engine>
                 "-DLINKED=$<TARGET_PROPERTY:chalkgrid_engine,LINK_LIBRARIES>"
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/engine/has_no_qt.cmake)
set_tests_properties(engine.has_no_qt PROPERTIES LABELS engine)

if(CHALKGRID_APP)
    add_library(qt_main STATIC qt_main.cpp)
    target_link_libraries(qt_main PUBLIC chalkgrid_window Qt6::Test)
    target_compile_options(qt_main PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    target_precompile_headers(qt_main PRIVATE precompiled.h)
    target_compile_definitions(qt_main PUBLIC CHALKGRID_CLI="$<TARGET_FILE:chalkgrid-cli>" CHALKGRID_CMAKE="${CMAKE_COMMAND}")
    foreach(folder runner cli base model ui)
        chalkgrid_add_qt_tests(${folder})
    endforeach()
    add_dependencies(cli_tests chalkgrid-cli)
    set_tests_properties(ui.two_screens PROPERTIES WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/ui
                         ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=two-screens.json")

    set(qt_folders "-DQT_FOLDERS=$<TARGET_PROPERTY:Qt6::Core,INTERFACE_INCLUDE_DIRECTORIES>")
    add_test(NAME layers.point_down COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} "${qt_folders}"
                                            -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
    add_test(NAME layers.faults_are_refused
             COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers "${qt_folders}"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_refuse.cmake)
endif()

add_subdirectory(fuzz)
