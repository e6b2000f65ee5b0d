cmake_minimum_required(VERSION 3.22)
project(Chalkgrid VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Teach Snake, tic-tac-toe and Battleship exercises step by step")

if(WIN32)
    enable_language(RC)
endif()

option(CHALKGRID_APP "Build the programs, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(CHALKGRID_TESTS "Build the tests, where their libraries are installed" OFF)
option(CHALKGRID_UNITY "Compile each folder as one unit" ON)
option(CHALKGRID_SANITIZE "Build the engine and the layers of ui with the sanitizers" OFF)
option(CHALKGRID_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${CHALKGRID_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
                        $<$<BOOL:${CHALKGRID_WERROR}>:-Werror>)
    # GCC 12 reports overlaps and overruns that are not there inside std::string and std::vector (bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    endif()
endif()

# Each folder is compiled as one unit, since reading the headers is most of the work. SOURCE joins NEIGHBOUR's.
function(chalkgrid_join_unit source neighbour)
    get_filename_component(folder ${neighbour} DIRECTORY)
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
endfunction()

# chalkgrid_add_folders(TARGET FOLDER...) adds the sources in the folders and below, but for those of one system.
function(chalkgrid_add_folders target)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/(linux|portable|unix|windows)/")
    foreach(source IN LISTS sources)
        chalkgrid_join_unit(${source} ${source})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${CHALKGRID_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# chalkgrid_sanitize(TARGET...) leaves other targets' objects as they are, so that turning it on rebuilds little.
function(chalkgrid_sanitize)
    if(CHALKGRID_SANITIZE)
        foreach(target IN LISTS ARGN)
            target_compile_options(${target} PRIVATE -Og -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined
                                                     -fno-sanitize-recover=all -fno-omit-frame-pointer)
            target_link_options(${target} INTERFACE -fsanitize=address,undefined)
        endforeach()
    endif()
endfunction()

# Where the programs go, in the build and once installed. Not GNUInstallDirs: they find each other by these names.
if(WIN32)
    set(system_folder windows)
    set(programs_folder .)
    set(helpers_folder .)
    set(build_root ${PROJECT_BINARY_DIR}/bin)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    add_compile_options($<$<AND:$<BOOL:${MINGW}>,$<COMPILE_LANGUAGE:CXX>>:-Wa,-mbig-obj>)
else()
    set(system_folder unix)
    set(programs_folder bin)
    set(helpers_folder libexec/chalkgrid)
    set(build_root ${PROJECT_BINARY_DIR})
endif()

# chalkgrid_program(TARGET FOLDER). $<1:...> keeps a generator with several configurations from adding a folder for each.
function(chalkgrid_program target folder)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${build_root}/${folder}>)
    install(TARGETS ${target} DESTINATION ${folder})
    if(WIN32)
        set(details ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        configure_file(${PROJECT_SOURCE_DIR}/resources/packaging/windows/program.rc.in ${details} @ONLY)
        set_source_files_properties(${details} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        target_sources(${target} PRIVATE ${details})
    endif()
endfunction()

add_subdirectory(engine)

if(CHALKGRID_APP)
    # This code spends its time in the engine and in Qt, so optimising it harder would only slow the build.
    string(REGEX REPLACE "-O[1-3g]" -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport OPTIONAL_COMPONENTS Svg)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(resources/packaging)
endif()

if(CHALKGRID_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
