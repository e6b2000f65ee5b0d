# Each NAME_bench.cpp is a program that prints its figures beside a baseline from the same run. None is a test.
find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE chalkgrid_engine_internal benchmark::benchmark)
endforeach()

# This one builds and runs programs, as the window does.
if(CHALKGRID_APP)
    target_link_libraries(check_bench PRIVATE chalkgrid_ui)
else()
    set_target_properties(check_bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(CHALKGRID_APP AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(window)
endif()
