add_compile_definitions(CHALKGRID_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Beside bin/, so that they find the helper programs as the product does.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/test-bin>)

if(CHALKGRID_APP)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()

# The benchmarks measure whole processes, with POSIX calls.
if(UNIX)
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

# chalkgrid_test_base(NAME HEADER OPTIMISATION LIBRARY...) is what a kind of test links, with its headers precompiled.
function(chalkgrid_test_base name header optimisation)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PUBLIC ${ARGN})
    target_compile_options(${name} PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:${optimisation}>)
    target_precompile_headers(${name} PRIVATE ${header})
endfunction()

# chalkgrid_add_tests(FOLDER BASE): each NAME_test.cpp is one program and one CTest test, FOLDER.NAME.
function(chalkgrid_add_tests folder base)
    add_custom_target(${folder}_tests)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(file ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${file})
        set(target ${folder}_${file})
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE ${base})
        target_precompile_headers(${target} REUSE_FROM ${base})
        if(base STREQUAL qt_tests)
            qt_generate_moc(${source} ${CMAKE_CURRENT_BINARY_DIR}/${folder}/${file}.moc)
            target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${folder}/${file}.moc)
            target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${folder})
        endif()
        add_test(NAME ${folder}.${name} COMMAND ${target})
        set_tests_properties(${folder}.${name} PROPERTIES LABELS ${folder} TIMEOUT 900
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;RC_PARAMS=seed=1 max_success=300")
        add_dependencies(${folder}_tests ${target})
    endforeach()
endfunction()

# The slowest go first, so that the others fill the time beside them.
add_subdirectory(install)

# The engine's tests use GoogleTest, so that they too run where there is no Qt.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
# They play thousands of games, so a little optimisation pays. For the others it does not.
chalkgrid_test_base(google_tests engine/precompiled.h -Og chalkgrid_engine_internal GTest::gtest_main rapidcheck)
chalkgrid_add_tests(engine google_tests)

add_test(NAME engine.has_no_qt
         COMMAND ${CMAKE_COMMAND} -DENGINE=${PROJECT_SOURCE_DIR}/engine -DLIBRARY=$<TARGET_FILE:chalkgrid_engine>
                 "-DLINKED=$<TARGET_PROPERTY:chalkgrid_engine,LINK_LIBRARIES>"
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/engine/has_no_qt.cmake)
set_tests_properties(engine.has_no_qt PROPERTIES LABELS engine)

if(CHALKGRID_APP)
    chalkgrid_test_base(qt_tests precompiled.h -O0 chalkgrid_window Qt6::Test)
    target_compile_definitions(qt_tests PUBLIC CHALKGRID_CLI="$<TARGET_FILE:chalkgrid-cli>")
    foreach(folder runner cli base model ui)
        chalkgrid_add_tests(${folder} qt_tests)
    endforeach()
    add_dependencies(cli_tests chalkgrid-cli)

    set(qt_folders "-DQT_FOLDERS=$<TARGET_PROPERTY:Qt6::Core,INTERFACE_INCLUDE_DIRECTORIES>")
    add_test(NAME layers.point_down COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} "${qt_folders}"
                                            -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
    add_test(NAME layers.faults_are_refused
             COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers "${qt_folders}"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_refuse.cmake)
endif()

add_subdirectory(fuzz)
