# Each NAME_test.cpp is one program and one CTest test, FOLDER.NAME.
function(chalkgrid_add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(file ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${file})
        add_executable(${folder}_${file} ${source})
        target_link_libraries(${folder}_${file} PRIVATE ${ARGN})
        add_test(NAME ${folder}.${name} COMMAND ${folder}_${file})
        set_tests_properties(${folder}.${name} PROPERTIES LABELS ${folder} TIMEOUT 900
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;RC_PARAMS=seed=1 max_success=300")
    endforeach()
endfunction()

add_compile_definitions(CHALKGRID_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# The engine's tests use GoogleTest, so that they too run where there is no Qt.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
chalkgrid_add_tests(engine chalkgrid_engine_internal GTest::gtest_main rapidcheck)

add_test(NAME engine.has_no_qt
         COMMAND ${CMAKE_COMMAND} -DENGINE=${PROJECT_SOURCE_DIR}/engine -DLIBRARY=$<TARGET_FILE:chalkgrid_engine>
                 "-DLINKED=$<TARGET_PROPERTY:chalkgrid_engine,LINK_LIBRARIES>"
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/engine/has_no_qt.cmake)
set_tests_properties(engine.has_no_qt PROPERTIES LABELS engine)

if(CHALKGRID_APP)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    set(CMAKE_AUTOMOC ON)

    add_library(cli_test_support INTERFACE)
    target_compile_definitions(cli_test_support INTERFACE CHALKGRID_CLI="$<TARGET_FILE:chalkgrid-cli>")
    target_link_libraries(cli_test_support INTERFACE chalkgrid_engine_internal Qt6::Gui Qt6::Test)
    add_dependencies(cli_test_support chalkgrid-cli)
    chalkgrid_add_tests(cli cli_test_support)

    chalkgrid_add_tests(ui chalkgrid_ui Qt6::Test)
    set(CMAKE_AUTOMOC OFF)
endif()

# The benchmarks measure whole processes, with POSIX calls.
if(UNIX)
    add_subdirectory(bench)
endif()
add_subdirectory(fuzz)
add_subdirectory(install)
