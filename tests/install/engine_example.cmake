# Builds the manual's example as a project of its own, where Qt cannot be found, and compares what it prints with
# what the manual says.
file(READ ${SOURCE}/resources/docs/engine.md page)
function(read_block language result)
    if(NOT page MATCHES "```${language}\n([^`]+)```")
        message(FATAL_ERROR "The page has no ${language} block.")
    endif()
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
read_block(cmake project)
read_block(cpp program)
read_block(text expected)

file(WRITE ${SCRATCH}/CMakeLists.txt "${project}")
file(WRITE ${SCRATCH}/main.cpp "${program}")
# The objects stay for the next run, but the cache would hide a change in the options' defaults.
file(REMOVE ${SCRATCH}/build/CMakeCache.txt)
execute_process(COMMAND ${CMAKE_COMMAND} -S ${SCRATCH} -B ${SCRATCH}/build -G ${GENERATOR} --no-warn-unused-cli
                        -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
                        -DFETCHCONTENT_SOURCE_DIR_CHALKGRID=${SOURCE}
                        "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${SCRATCH}/bin>"
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${SCRATCH}/build --parallel 2 COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${SCRATCH}/bin/grader OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
if(NOT printed STREQUAL expected)
    message(FATAL_ERROR "The example printed\n${printed}but the manual says\n${expected}")
endif()
