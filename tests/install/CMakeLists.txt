# What leaves the checkout. try-clean-system, which needs root and the network, is run by hand.
add_test(NAME install.engine_example
         COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/example
                 -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/engine_example.cmake)
set_tests_properties(install.engine_example PROPERTIES LABELS install TIMEOUT 1800)

if(CHALKGRID_APP AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME install.tree
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_tree.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} $<CONFIG>)
    set_tests_properties(install.tree PROPERTIES LABELS install)
endif()
