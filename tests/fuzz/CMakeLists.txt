# NAME_fuzz.cpp is a libFuzzer target and corpus/NAME/ its seeds. An ordinary build only replays the seeds, as the
# test fuzz.NAME. To fuzz, build with Clang, -DCHALKGRID_FUZZ=ON and
#     -DCMAKE_CXX_FLAGS="-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
# and run, say: snake_fuzz -max_total_time=300 SCRATCH_FOLDER tests/fuzz/corpus/snake
option(CHALKGRID_FUZZ "Link the fuzz targets with libFuzzer" OFF)

if(NOT CHALKGRID_FUZZ)
    add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    add_library(replay_main OBJECT replay_main.cpp)
    target_link_libraries(replay_main PRIVATE chalkgrid_engine_internal)
endif()

add_custom_target(fuzz_tests)
function(chalkgrid_add_fuzzer name)
    add_executable(${name}_fuzz ${name}_fuzz.cpp)
    target_link_libraries(${name}_fuzz PRIVATE ${ARGN})
    if(CHALKGRID_FUZZ)
        target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(${name}_fuzz PRIVATE replay_main)
    endif()
    add_dependencies(fuzz_tests ${name}_fuzz)
    file(GLOB seeds CONFIGURE_DEPENDS corpus/${name}/*)
    add_test(NAME fuzz.${name} COMMAND ${name}_fuzz ${seeds})
    set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endfunction()

chalkgrid_add_fuzzer(snake chalkgrid_engine_internal)
chalkgrid_add_fuzzer(tictactoe chalkgrid_engine_internal)
chalkgrid_add_fuzzer(battleship chalkgrid_engine_internal)

if(CHALKGRID_APP)
    chalkgrid_add_fuzzer(exercise chalkgrid_runner)
    chalkgrid_add_fuzzer(lesson chalkgrid_window)
endif()
