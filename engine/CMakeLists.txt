file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

# Other projects link Chalkgrid::engine and see include/ alone.
add_library(chalkgrid_engine STATIC ${sources})
add_library(Chalkgrid::engine ALIAS chalkgrid_engine)
target_compile_features(chalkgrid_engine PUBLIC cxx_std_20)
target_include_directories(chalkgrid_engine PUBLIC include PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(chalkgrid_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Lets position-independent code inline its own functions.
    target_compile_options(chalkgrid_engine PRIVATE -fno-semantic-interposition)
endif()
find_package(Threads REQUIRED)
target_link_libraries(chalkgrid_engine PUBLIC Threads::Threads)

# Our own targets also see the internal headers, which may change in any release.
add_library(chalkgrid_engine_internal INTERFACE)
target_include_directories(chalkgrid_engine_internal INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(chalkgrid_engine_internal INTERFACE chalkgrid_engine)
