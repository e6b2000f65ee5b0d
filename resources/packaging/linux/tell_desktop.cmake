# Runs last in an install, so that the desktop knows .chalkgrid files at once. A staged install is left alone:
# its package manager does this.
if(NOT "$ENV{DESTDIR}" STREQUAL "")
    return()
endif()
cmake_path(ABSOLUTE_PATH data_folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
# Where these programs are missing there is no such desktop to tell.
execute_process(COMMAND update-mime-database "${data_folder}/mime" OUTPUT_QUIET ERROR_QUIET)
execute_process(COMMAND update-desktop-database "${data_folder}/applications" OUTPUT_QUIET ERROR_QUIET)
