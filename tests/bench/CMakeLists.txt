# Each NAME_bench.cpp is a program that prints its figures beside a baseline from the same run. None is a test, and
# they are built only on request, as the target `benchmarks`.
find_package(benchmark REQUIRED)
# Baselines are optimised as the engine is.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O3>)
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE chalkgrid_engine_internal benchmark::benchmark)
    if(CHALKGRID_APP OR NOT name MATCHES "^(check|class|hints)_")
        add_dependencies(benchmarks ${name})
    endif()
endforeach()

if(CHALKGRID_APP)
    # These build and run programs, as the window does.
    target_link_libraries(check_bench PRIVATE chalkgrid_window)
    target_link_libraries(class_bench PRIVATE chalkgrid_window)
    target_link_libraries(hints_bench PRIVATE chalkgrid_window)
    add_dependencies(benchmarks chalkgrid-cli)
endif()

if(CHALKGRID_APP AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(window)
    add_executable(program_bench window/program_bench.cpp)
    target_link_libraries(program_bench PRIVATE chalkgrid_window Qt6::Test)
    add_dependencies(benchmarks start_bench frame_bench program_bench)
endif()
