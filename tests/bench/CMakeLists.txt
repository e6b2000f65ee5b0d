# Each NAME_bench.cpp is a program that prints its figures beside a baseline from the same run. None is a test.
find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE chalkgrid_engine_internal benchmark::benchmark)
endforeach()
