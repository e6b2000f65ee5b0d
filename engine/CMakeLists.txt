find_package(Threads REQUIRED)

# chalkgrid_engine_layer(NAME FOLDER...)
function(chalkgrid_engine_layer name)
    add_library(${name} OBJECT)
    chalkgrid_add_folders(${name} ${ARGN})
    target_include_directories(${name} PRIVATE include ${PROJECT_SOURCE_DIR})
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    # Lets position-independent code inline its own functions.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
endfunction()
chalkgrid_engine_layer(chalkgrid_engine_core core check record hints)
chalkgrid_engine_layer(chalkgrid_engine_games snake tictactoe battleship grid)

# Other projects link Chalkgrid::engine and see include/ alone.
add_library(chalkgrid_engine STATIC chalkgrid.cpp $<TARGET_OBJECTS:chalkgrid_engine_core>
                                    $<TARGET_OBJECTS:chalkgrid_engine_games>)
add_library(Chalkgrid::engine ALIAS chalkgrid_engine)
target_compile_features(chalkgrid_engine PUBLIC cxx_std_20)
target_include_directories(chalkgrid_engine PUBLIC include PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(chalkgrid_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(chalkgrid_engine PUBLIC Threads::Threads)
chalkgrid_sanitize(chalkgrid_engine_core chalkgrid_engine_games chalkgrid_engine)

# Our own targets also see the internal headers, which may change in any release.
add_library(chalkgrid_engine_internal INTERFACE)
target_include_directories(chalkgrid_engine_internal INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(chalkgrid_engine_internal INTERFACE chalkgrid_engine)
